import * as z from 'zod/mini';
import { PlanloomError } from '../errors.js';
import { isJsonObject } from '../input/json.js';
import { parseInput } from '../input/parse-input.js';
import { type Plan, planSchema } from '../plan/plan.js';

export const JOURNAL_VERSION = 1;

const ENTRY_KINDS = ['write', 'update', 'rewind', 'branch', 'switch'] as const;

/** The whole state of a session after one event, so that opening a session needs its last entry alone. */
export interface JournalEntry {
  version: number;
  /** The entry's number in its session, from 1. */
  seq: number;
  kind: (typeof ENTRY_KINDS)[number];
  /** ISO 8601. */
  at: string;
  /** The selected branch. */
  branch: string;
  /** The entry that first held these items; 0 is the empty plan that a session starts with. */
  head: number;
  /** The entry that `head` was written on top of: where one step of rewind leads. */
  parent: number;
  /** The head of each branch. */
  branches: { name: string; head: number }[];
  plan: Plan;
}

const entrySchema: z.ZodMiniType<JournalEntry> = z.object({
  version: z.literal(JOURNAL_VERSION),
  seq: z.int(),
  kind: z.enum(ENTRY_KINDS),
  at: z.string(),
  branch: z.string(),
  head: z.int(),
  parent: z.int(),
  branches: z.array(z.object({ name: z.string(), head: z.int() })),
  plan: planSchema,
});

/** Checks a stored entry. Throws `newer_format` for one that a later release wrote, else `invalid_input`. */
export function parseJournalEntry(value: unknown): JournalEntry {
  if (isJsonObject(value) && typeof value.version === 'number' && value.version > JOURNAL_VERSION) {
    throw new PlanloomError(
      'newer_format',
      `The journal has format version ${value.version}; this Planloom reads up to version ${JOURNAL_VERSION}`,
      { hint: 'Upgrade Planloom to use this session.' },
    );
  }
  return parseInput(entrySchema, value);
}
