import { checkName } from '@planloom/core/internal';
import type { PlanStore } from '@planloom/storage';

export const DEFAULT_SESSION = 'default';

/** The argument through which a host's hook passes the conversation's id. The adapter takes it out again. */
export const SESSION_ARGUMENT = 'planloom_session';

/** Checks a session's name. `latest` stands for the last one written. */
export async function resolveSession(store: PlanStore, name: string): Promise<string> {
  if (name !== 'latest') return checkName(name, 'session name');
  return (await store.sessions())[0]?.name ?? DEFAULT_SESSION;
}

/** Turns a host's own id for a conversation into a session name. Ids that are valid names stay as they are. */
export function hostSession(id: string): string {
  return id.replace(/[^A-Za-z0-9_-]/g, (character) => `_${character.charCodeAt(0).toString(16)}`).slice(-200);
}
