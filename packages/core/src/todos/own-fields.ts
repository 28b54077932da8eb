// Fields that a stored todo may also hold for another tool's ends. Such a value means nothing here, and is never lost.
import type { Actor } from './claims.js';
import type { NoteEvent } from './note-event.js';
import { readEvent } from './note-event.js';
import type { Note, ShownStatus, Todo } from './todo.js';
import { isTodoId } from './todo.js';

const isText = (value: unknown): value is string => typeof value === 'string' && value.trim() !== '';

const IS_OURS = {
  notes: ({ notes }: Todo) => Array.isArray(notes) && notes.every((note) => typeof note?.text === 'string'),
  blocker: ({ blocker }: Todo) => isText(blocker),
  blockedUntil: ({ blocker, blockedUntil }: Todo) =>
    isText(blocker) && typeof blockedUntil === 'string' && !Number.isNaN(Date.parse(blockedUntil)),
  parent: ({ parent }: Todo) => parent !== undefined && typeof parent !== 'object' && isTodoId(String(parent)),
  resolution: ({ resolution }: Todo) => resolution === 'abandoned',
};

type OwnField = 'notes' | 'blocker' | 'blockedUntil' | 'parent' | 'resolution';

/** Oldest first. */
export function notesOf(todo: Todo): Note[] {
  if (!IS_OURS.notes(todo)) return [];
  // One that was written by hand may have only its text.
  return (todo.notes as Note[]).map(({ at, by, text, event: stored }) => {
    const event = readEvent(stored);
    return { at: String(at ?? ''), by: String(by ?? ''), text, ...(event && { event }) };
  });
}

/** The id that the todo names as its parent. That todo may have been deleted since. */
export function parentOf(todo: Todo): string | undefined {
  return IS_OURS.parent(todo) ? String(todo.parent) : undefined;
}

/** The stored status, or `abandoned`. */
export function statusOf(todo: Todo): ShownStatus {
  return todo.status === 'completed' && IS_OURS.resolution(todo) ? 'abandoned' : todo.status;
}

export interface Blocker {
  text: string;
  /** In milliseconds; infinite when only an answer clears it. */
  until: number;
}

/** An unfinished todo's blocker, lapsed or not. */
export function blockerOf(todo: Todo): Blocker | undefined {
  if (todo.status === 'completed' || !IS_OURS.blocker(todo)) return undefined;
  const until = IS_OURS.blockedUntil(todo) ? Date.parse(todo.blockedUntil as string) : Number.POSITIVE_INFINITY;
  return { text: todo.blocker as string, until };
}

/** Sets a field of `draft`, or removes ours. Another tool's value makes way by moving into `metadata`. */
export function setOwn<Field extends OwnField>(
  draft: Todo,
  field: Field,
  value: Todo[Field],
  displace: boolean = value !== undefined,
): void {
  const stored = draft[field] ?? undefined;
  if (stored !== undefined && !IS_OURS[field](draft)) {
    if (!displace) return;
    let key: string = field;
    while (Object.hasOwn(draft.metadata, key)) key = `_${key}`;
    draft.metadata[key] = stored;
  }
  if (value === undefined) delete draft[field];
  else draft[field] = value;
}

export function setBlocker(draft: Todo, text: string | undefined, until?: string): void {
  // A stray time would otherwise come to belong to the new blocker.
  setOwn(draft, 'blockedUntil', undefined, text !== undefined);
  setOwn(draft, 'blocker', text);
  if (until) draft.blockedUntil = new Date(until).toISOString();
}

export function appendNote(draft: Todo, text: string, { now, owner = '' }: Actor, event?: NoteEvent): void {
  const note = { at: now.toISOString(), by: owner, text, ...(event && { event }) };
  if (IS_OURS.notes(draft)) draft.notes?.push(note);
  else setOwn(draft, 'notes', [note]);
}
