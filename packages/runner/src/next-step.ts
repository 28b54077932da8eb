// What happens after an attempt. Nothing here touches git, a process or the list.
import type { Note } from '@planloom/core';
import { count, excerpt } from '@planloom/core/internal';

/** How an attempt ended. */
export type Ending =
  | { kind: 'landed'; commit: string; words: string }
  /** Nothing was left to change once its subtasks had landed. */
  | { kind: 'verified'; words: string }
  | { kind: 'check_failed'; output: string }
  /** `isAtOnce`: it failed quickly and had changed nothing, as a broken agent does. */
  | { kind: 'failed' | 'timed_out'; reason: string; output: string; isAtOnce?: boolean }
  | { kind: 'conflict'; files: readonly string[] }
  | { kind: 'unchanged'; output: string }
  | { kind: 'handed_back' | 'gone' | 'interrupted' };

export interface Step {
  todo: 'complete' | 'give_back' | 'park' | 'leave';
  note?: string;
  blocker?: string;
  /** What becomes of the work that is kept for the next attempt. `stays` leaves it as it was before this one. */
  work: 'keep' | 'drop' | 'stays';
  pauseMs?: number;
}

export interface Tally {
  failures: number;
  conflicts: number;
}

export const RUNNER_PREFIX = 'runner-';
const MOST_CONFLICTS = 5;
const LONGEST_PAUSE_MS = 60_000;

/** The count is read from the runners' own notes, so it holds across runs and machines. An answer or a landing resets it. */
export function tallyOf(notes: readonly Note[]): Tally {
  const since = notes.slice(notes.findLastIndex(({ text }) => /^(Question: |Landed |Checked )/.test(text)) + 1);
  const ours = since.filter(({ by }) => by.startsWith(RUNNER_PREFIX));
  const those = (pattern: RegExp): number => ours.filter(({ text }) => pattern.test(text)).length;
  return { failures: those(/^Attempt \d+ failed/), conflicts: those(/^Attempt \d+ conflicted/) };
}

export function attemptNumber({ failures, conflicts }: Tally): number {
  return failures + conflicts + 1;
}

export function nextStep(ending: Ending, tally: Tally, { attempts, log }: { attempts: number; log: string }): Step {
  const attempt = `Attempt ${attemptNumber(tally)}`;
  const withText = (line: string, text: string): string => `${line}\n${text}`.trim();
  const retry = (isLast: boolean, why: string): Pick<Step, 'todo' | 'blocker'> =>
    isLast ? { todo: 'park', blocker: `${why}. The log is ${log}` } : { todo: 'give_back' };
  const failure = (why: string, output: string): Omit<Step, 'work'> => ({
    ...retry(tally.failures + 1 >= attempts, `Parked after ${count(tally.failures + 1, 'failed attempt')}: ${why}`),
    note: withText(`${attempt} failed: ${why}.`, output),
  });
  switch (ending.kind) {
    case 'landed':
      return { todo: 'complete', note: withText(`Landed as ${ending.commit}.`, ending.words), work: 'drop' };
    case 'verified':
      return {
        todo: 'complete',
        note: withText('Checked as a whole, with nothing left to change.', ending.words),
        work: 'drop',
      };
    case 'check_failed':
      return { ...failure('the check did not pass', ending.output), work: 'keep' };
    case 'failed':
    case 'timed_out':
      return {
        ...failure(ending.reason, ending.output),
        work: 'drop',
        pauseMs: Math.min(1000 * 2 ** tally.failures, LONGEST_PAUSE_MS),
      };
    case 'conflict': {
      const files = excerpt(ending.files.join(', '), 1000);
      const note = `${attempt} conflicted with newer work, in ${files}. The next starts from the new tip.`;
      return {
        ...retry(tally.conflicts + 1 >= MOST_CONFLICTS, `Parked after ${MOST_CONFLICTS} conflicts, last in ${files}`),
        note,
        work: 'drop',
      };
    }
    case 'unchanged':
      return {
        ...retry(true, 'Parked, as the agent changed nothing'),
        note: withText(`${attempt} changed nothing.`, ending.output),
        work: 'drop',
      };
    case 'handed_back':
      return { todo: 'give_back', work: 'keep' };
    case 'interrupted':
      return { todo: 'give_back', work: 'stays' };
    case 'gone':
      return { todo: 'leave', work: 'drop' };
  }
}
