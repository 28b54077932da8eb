// Notes of format 2 have no events. This is the only code that reads their wording.

import type { AttemptOutcome, NoteEvent } from '../todos/note-event.js';
import type { Note } from '../todos/todo.js';
import { AGENT_PREFIX, RUNNER_PREFIX } from './owners.js';

const ATTEMPTS: readonly (readonly [RegExp, AttemptOutcome])[] = [
  [/^Landed as (?<commit>[0-9a-f]{40,64})\./, 'landed'],
  [/^Checked as a whole, /, 'verified'],
  [/^Attempt (?<number>\d+) failed: the check did not pass/, 'check_failed'],
  [/^Attempt (?<number>\d+) failed: the agent timed out/, 'timed_out'],
  [/^Attempt (?<number>\d+) failed: /, 'failed'],
  [/^Attempt (?<number>\d+) conflicted /, 'conflict'],
  [/^Attempt (?<number>\d+) changed nothing\./, 'unchanged'],
];

/** The event that such a note stands for, if Planloom wrote it. A landing's note does not give its attempt's number. */
export function eventInWording({ by, text }: Note): NoteEvent | undefined {
  if (/^(Plan|Left of the plan) when the claim ended:\n/.test(text)) return { type: 'handoff' };
  if (by.startsWith(AGENT_PREFIX)) return undefined;
  if (/^Question: .*\nAnswer: /s.test(text)) return { type: 'answer' };
  if (!by.startsWith(RUNNER_PREFIX)) return undefined;
  const [pattern, outcome] = ATTEMPTS.find(([each]) => each.test(text)) ?? [];
  const { number = '1', commit } = pattern?.exec(text)?.groups ?? {};
  return outcome && { type: 'attempt', number: Number(number), outcome, ...(commit && { commit }) };
}
