// What a note of Planloom's own records, as data. Decisions read this, and never the note's text.

import * as z from 'zod/mini';

export const ATTEMPT_OUTCOMES = [
  'landed',
  'verified',
  'check_failed',
  'failed',
  'timed_out',
  'refused',
  'conflict',
  'unchanged',
  'handed_back',
  'gone',
  'interrupted',
] as const;
export type AttemptOutcome = (typeof ATTEMPT_OUTCOMES)[number];

/** The end of one attempt of a runner. The note's time is when it ended. */
export interface AttemptEvent {
  type: 'attempt';
  number: number;
  outcome: AttemptOutcome;
  /** In ISO 8601. */
  startedAt?: string;
  branch?: string;
  /** The commit that landed. */
  commit?: string;
  /** Some of that commit's files, each with the id of its new content. They identify the work after a squash or rebase. */
  blobs?: Record<string, string>;
}

/** `answer` ends a blocker, with or without words. `handoff` is the plan that a holder left behind. */
export type NoteEvent = AttemptEvent | { type: 'answer' } | { type: 'handoff' };

// These go on git's command line, and a shared list is written by others.
const objectId = z.string().check(z.regex(/^[0-9a-f]{40,64}$/));

const eventSchema: z.ZodMiniType<NoteEvent> = z.union([
  z.object({
    type: z.literal('attempt'),
    number: z.int(),
    outcome: z.enum(ATTEMPT_OUTCOMES),
    startedAt: z.optional(z.string()),
    branch: z.optional(z.string()),
    commit: z.optional(objectId),
    blobs: z.optional(z.record(z.string(), objectId)),
  }),
  z.object({ type: z.enum(['answer', 'handoff']) }),
]);

/** A stored event. One that another tool or a later release wrote stays in its file, and means nothing here. */
export function readEvent(stored: unknown): NoteEvent | undefined {
  return stored === undefined ? undefined : eventSchema.safeParse(stored).data;
}
