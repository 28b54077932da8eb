// The last phase. The work is kept first and the note written second, so that a kill in between loses neither.

import type { AttemptEnd, AttemptOutcome } from '@planloom/core/internal';
import type { Work } from './ports.js';
import type { Attempt, Claimed, Turn } from './state.js';
import { call, emit, invalidateList, notify, retryLater } from './state.js';
import { chargesFor, tallyWithSuspects } from './suspects.js';

const LONGEST_RETRY_MS = 60_000;

/** What becomes of an attempt's work. `stays` leaves it as it was collected. */
const FATE_OF_WORK: Record<AttemptOutcome, Work['state'] | 'dropped' | 'stays'> = {
  landed: 'dropped',
  verified: 'dropped',
  unchanged: 'dropped',
  check_failed: 'partial',
  refused: 'partial',
  handed_back: 'partial',
  gone: 'partial',
  conflict: 'patch',
  failed: 'patch',
  timed_out: 'patch',
  interrupted: 'stays',
};

export function endAttempt(turn: Turn, attempt: Claimed, given: AttemptEnd): void {
  const { state, now } = turn;
  const { id, job, work, kept } = attempt;
  const end = {
    ...given,
    startedAt: new Date(attempt.startedAt).toISOString(),
    branch: state.rules.branch,
    log: job.log,
  };
  if (end.outcome === 'failed' || end.outcome === 'timed_out') {
    const delay = Math.min(1000 * 2 ** tallyWithSuspects(state, job.todo).failures, LONGEST_RETRY_MS);
    retryLater(turn, { id, at: now + delay, cause: 'failure' });
  }
  Object.assign(attempt, { phase: 'ended', end, charges: chargesFor(turn, attempt, end) });
  state.queue = state.queue.filter((other) => other !== id);

  // A failure that is held back leaves the kept work as it was.
  const fate = attempt.charges?.includes(end) ? FATE_OF_WORK[end.outcome] : 'stays';
  if (fate === 'dropped' && (work || kept)) call(turn, 'keep', { job, work: undefined }, attempt);
  else if (fate !== 'dropped' && fate !== 'stays' && work)
    call(turn, 'keep', { job, work: { ...work, state: fate } }, attempt);
  else record(turn, attempt);
}

function record(turn: Turn, attempt: Claimed): void {
  call(turn, 'record', { id: attempt.id, job: attempt.job, ends: attempt.charges ?? [] }, attempt);
}

function discard(turn: Turn, attempt: Claimed): void {
  call(turn, 'discard', { job: attempt.job }, attempt);
}

function report(turn: Turn, attempt: Claimed): void {
  const { id, job, number, isRecovered } = attempt;
  const { outcome, commit } = attempt.end as AttemptEnd;
  if (isRecovered)
    notify(
      turn,
      commit ? `#${id} had landed when the last run died, and is now completed` : `Took #${id} back from the last run`,
    );
  if (!isRecovered || commit)
    emit(turn, {
      type: 'ended',
      todo: job.todo,
      report: { id, attempt: number, outcome, log: job.log, ...(commit && { commit }) },
    });
  removeAttempt(turn, attempt);
}

export function removeAttempt(turn: Turn, attempt: Attempt): void {
  const { state } = turn;
  state.attempts = state.attempts.filter((other) => other !== attempt);
  state.list = { ...state.list, ready: state.list.ready.filter((id) => id !== attempt.id) };
  invalidateList(turn);
}

/** Has an attempt end as soon as it can. */
export function stopAttempt(turn: Turn, attempt: Attempt, why: NonNullable<Attempt['stopping']>): void {
  if (attempt.stopping || attempt.phase === 'ended') return;
  attempt.stopping = why;
  if (attempt.phase === 'queued') endAttempt(turn, attempt as Claimed, { outcome: why });
  else turn.effects.push({ type: 'abort', id: attempt.id });
}

export function endIfStopping(turn: Turn, attempt: Claimed): boolean {
  if (attempt.stopping) endAttempt(turn, attempt, { outcome: attempt.stopping });
  return attempt.stopping !== undefined;
}

/** What follows each call of this phase, whether it went well or not. */
export const END_HANDLERS: Record<'keep' | 'record' | 'discard', (turn: Turn, attempt: Claimed) => void> = {
  keep: record,
  record: discard,
  discard: report,
};
