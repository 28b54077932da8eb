import * as z from 'zod/mini';
import { PlanloomError } from '../errors.js';
import { jsonObject, timeText } from '../input/fields.js';
import { isJsonObject } from '../input/json.js';
import { parseInput } from '../input/parse-input.js';
import type { Todo } from '../todos/todo.js';
import { todoIdSchema } from '../todos/todo.js';

export const HISTORY_VERSION = 1;

/**
 * What happened to one todo. A new one has only `after` and a deleted one only `before`, each the whole todo. Otherwise
 * they hold the fields that changed: of `notes` only those that came or went, and of `metadata` only the changed keys.
 */
export interface TodoDiff {
  id: string;
  /** As it was afterwards, shortened, so that the entry can be read without the todo. */
  title: string;
  before?: Partial<Todo>;
  after?: Partial<Todo>;
}

/** One command that changed a list. */
export interface HistoryEntry {
  /** The entry's number in its list, from 1. */
  seq: number;
  /** ISO 8601. */
  at: string;
  by: string;
  /** Such as `add`, `claim`, `complete` or `undo`. Later versions may add words. */
  action: string;
  ids: string[];
  changes: TodoDiff[];
  /** The entry that this one reverts. */
  undoes?: number;
}

/** An entry before its store has numbered it. */
export type NewEntry = Omit<HistoryEntry, 'seq'>;

const entrySchema = z.object({
  seq: z.int(),
  at: timeText,
  by: z.string(),
  action: z.string(),
  ids: z.array(z.string()),
  changes: z.array(
    z.object({ id: todoIdSchema, title: z.string(), before: z.optional(jsonObject), after: z.optional(jsonObject) }),
  ),
  undoes: z.optional(z.int()),
});

export function checkHistoryVersion(version: unknown): void {
  if (typeof version !== 'number' || version <= HISTORY_VERSION) return;
  throw new PlanloomError(
    'newer_format',
    `The history has format version ${version}; this Planloom reads up to version ${HISTORY_VERSION}`,
    { hint: 'Upgrade Planloom.' },
  );
}

/** Checks a stored entry. Throws `newer_format` for one that a later release wrote, else `invalid_input`. */
export function parseHistoryEntry(value: unknown): HistoryEntry {
  checkHistoryVersion(isJsonObject(value) && value.version);
  return parseInput(entrySchema, value) as HistoryEntry;
}

/** One line of JSON. The number comes last, so that a writer finds the next one without reading a long entry. */
export function entryText(entry: NewEntry | { pruned: true }, seq: number): string {
  return JSON.stringify({ ...entry, version: HISTORY_VERSION, seq });
}
