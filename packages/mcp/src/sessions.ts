import { randomUUID } from 'node:crypto';
import { isJsonObject } from '@planloom/core/internal';
import { hostSession } from '@planloom/tools';
import { SESSION_ARGUMENT } from '@planloom/tools/internal';

export interface SessionTracker {
  /** The session of a request, and its arguments without the hook's. */
  identify(args: unknown, meta: unknown): { session: string; args: unknown };
}

/**
 * The session is `pinned`, else the host's own id, else one made for this process, so that two windows never share
 * a plan. A request that carries no id, such as a resource read, belongs to the last one that did.
 */
export function trackSessions(
  pinned: string | undefined,
  env: Readonly<Record<string, string | undefined>>,
): SessionTracker {
  // Claude Code's variable is stale after /clear and --continue, so what its hook sends goes before it.
  let current = hostSession(env.CLAUDE_CODE_SESSION_ID || `mcp-${randomUUID().slice(0, 13)}`);
  return {
    identify(args, meta) {
      const { [SESSION_ARGUMENT]: fromHook, ...rest } = isJsonObject(args) ? args : {};
      const fromHost = fromHook ?? (isJsonObject(meta) ? meta.threadId : undefined);
      if (typeof fromHost === 'string' && fromHost !== '') current = hostSession(fromHost);
      return { session: pinned ?? current, args: isJsonObject(args) ? rest : args };
    },
  };
}
