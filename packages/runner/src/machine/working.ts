// An attempt from its claim until its work joins the queue: preparing, working and reviewing.

import { attemptNumber } from '@planloom/core/internal';
import { endAttempt, endIfStopping, removeAttempt } from './end-attempt.js';
import type { Result } from './ports.js';
import type { Attempt, Claimed, Handlers, Turn } from './state.js';
import { call, emit, invalidateList, notify, retryLater } from './state.js';
import { heldBackFor, tallyWithSuspects } from './suspects.js';

/** An agent that fails within this time, having changed nothing, may be broken itself. */
const QUICK_MS = 60_000;
const CLAIM_RETRY_MS = 200;
/** Merging a branch changes nothing in the list, so missing work is looked for again after this long. */
const MISSING_RETRY_MS = 60_000;

export function newAttempt({ state, now }: Turn, id: string): Attempt {
  const attempt: Attempt = {
    id,
    phase: 'preparing',
    startedAt: now,
    number: 1,
    words: '',
    landingTries: 0,
  };
  state.attempts.push(attempt);
  return attempt;
}

function enqueue({ state }: Turn, attempt: Claimed): void {
  attempt.phase = 'queued';
  state.queue = [...state.queue, attempt.id];
}

export function collectWork(turn: Turn, attempt: Claimed, isFinished: boolean): void {
  const { job, words, isContinued } = attempt;
  attempt.phase = 'reviewing';
  call(turn, 'collect', { job, words, state: isFinished ? 'finished' : isContinued ? 'partial' : 'patch' }, attempt);
}

function onFindMissing(turn: Turn, attempt: Attempt, text: Result<'findMissing'>): void {
  const { id } = attempt;
  if (text !== undefined) {
    const isKnown = turn.state.retries.some((retry) => retry.cause === 'missing_work' && retry.text === text);
    if (!isKnown) notify(turn, text);
    retryLater(turn, { id, at: turn.now + MISSING_RETRY_MS, cause: 'missing_work', text });
  }
  if (text !== undefined || attempt.stopping) removeAttempt(turn, attempt);
  else call(turn, 'claim', { id }, attempt);
}

function onClaim(turn: Turn, attempt: Attempt, job: Result<'claim'>): void {
  if (!job) {
    retryLater(turn, { id: attempt.id, at: turn.now + CLAIM_RETRY_MS, cause: 'claim_refused' });
    // A refusal shows that the copy of the list is behind, but not where.
    invalidateList(turn, 'all');
    removeAttempt(turn, attempt);
    return;
  }
  const claimed = Object.assign(attempt, { job, number: attemptNumber(tallyWithSuspects(turn.state, job.todo)) });
  emit(turn, { type: 'started', todo: job.todo, attempt: attempt.number, session: job.session });
  if (!endIfStopping(turn, claimed)) call(turn, 'survey', { job }, attempt);
}

function onSurvey(turn: Turn, attempt: Claimed, { tip, landed, kept }: Result<'survey'>): void {
  const { job, number } = attempt;
  attempt.kept = kept;
  if (landed) endAttempt(turn, attempt, { outcome: 'landed', ...landed, detail: kept?.words });
  else if (attempt.isRecovered || attempt.stopping)
    endAttempt(turn, attempt, { outcome: attempt.stopping ?? 'interrupted' });
  else if (kept?.state === 'finished') enqueue(turn, Object.assign(attempt, { work: kept, words: kept.words }));
  else call(turn, 'prepare', { job, number, kept, start: tip.commit }, attempt);
}

function onPrepare(turn: Turn, attempt: Claimed, { isContinued, setupFailure }: Result<'prepare'>): void {
  if (endIfStopping(turn, attempt)) return;
  const { job, number, kept } = attempt;
  turn.state.agentRuns++;
  attempt.agentAt = turn.now;
  // Where the kept work may be what broke the setup, the agent gets to mend that.
  if (setupFailure && !isContinued) {
    Object.assign(attempt, { agentFailure: setupFailure, isQuickFailure: true });
    endAttempt(turn, attempt, { outcome: 'failed', reason: setupFailure.reason, detail: setupFailure.output });
    return;
  }
  Object.assign(attempt, { phase: 'working', isContinued });
  const heldBack = heldBackFor(turn.state, attempt.id);
  call(turn, 'runAgent', { job, number, heldBack, kept, isContinued, setupFailure }, attempt);
}

function onRunAgent(turn: Turn, attempt: Claimed, { words, failure }: Result<'runAgent'>): void {
  const isQuickFailure = !!failure && !failure.isTimeout && turn.now - (attempt.agentAt ?? 0) < QUICK_MS;
  Object.assign(attempt, { words, agentFailure: failure, isQuickFailure });
  collectWork(turn, attempt, !failure);
}

function onCollect(turn: Turn, attempt: Claimed, { work, isNew, problem }: Result<'collect'>): void {
  attempt.work = work;
  attempt.isQuickFailure &&= !isNew && !problem;
  if (problem)
    endAttempt(turn, attempt, {
      outcome: 'failed',
      reason: 'what the agent left cannot be committed',
      detail: problem,
    });
  else if (!endIfStopping(turn, attempt)) call(turn, 'look', { job: attempt.job }, attempt);
}

export function onLook(turn: Turn, attempt: Claimed, { state, hasSubtasks }: Result<'look'>): void {
  const { agentFailure: failure, work, words } = attempt;
  if (state === 'gone') endAttempt(turn, attempt, { outcome: 'gone' });
  else if (state === 'held_up') endAttempt(turn, attempt, { outcome: 'handed_back', detail: words });
  else if (endIfStopping(turn, attempt)) return;
  else if (failure)
    endAttempt(turn, attempt, {
      outcome: failure.isTimeout ? 'timed_out' : 'failed',
      reason: failure.reason,
      detail: failure.output,
    });
  else if (!work && !hasSubtasks) endAttempt(turn, attempt, { outcome: 'unchanged', detail: words });
  else enqueue(turn, attempt);
}

export const WORKING_HANDLERS: Handlers<'findMissing' | 'claim' | 'survey' | 'prepare' | 'runAgent' | 'collect'> = {
  findMissing: onFindMissing,
  claim: onClaim,
  survey: onSurvey,
  prepare: onPrepare,
  runAgent: onRunAgent,
  collect: onCollect,
};
