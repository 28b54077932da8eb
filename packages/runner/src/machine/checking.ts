// One attempt of the queue at a time: its work is put on the tip, checked as exactly that commit, and landed.

import type { AttemptFlag } from '@planloom/core/internal';
import { excerpt } from '@planloom/core/internal';
import { endAttempt, endIfStopping } from './end-attempt.js';
import { pause, resume } from './pauses.js';
import type { Failure, Landing, Result, Tip } from './ports.js';
import type { Claimed, Ending, Handlers, Turn } from './state.js';
import { call, callAt, emit, notify } from './state.js';
import { hasWorked, wouldPark } from './suspects.js';

const IN_USE_RETRY_MS = 1000;
/** A push is tried this often, in about two minutes, before the whole run waits for the remote. */
const QUIET_PUSHES = 8;
/** A tip that has failed and mended this often under one attempt is no excuse for it any more. */
const MOST_RED_TIPS = 3;

function build(turn: Turn, attempt: Claimed): void {
  const { job, work, words } = attempt;
  Object.assign(attempt, { landingTries: 0, checkFailures: [] });
  if (!endIfStopping(turn, attempt)) call(turn, 'build', { job, work, words }, attempt);
}

export function startChecking(turn: Turn, attempt: Claimed): void {
  attempt.phase = 'checking';
  emit(turn, { type: 'checking', todo: attempt.job.todo });
  build(turn, attempt);
}

/** The branch is known to pass its check. */
export function markGreen(turn: Turn): void {
  const { state } = turn;
  if (state.isBaseRed || state.list.hasParkedOnRed) {
    state.unparking++;
    call(turn, 'unpark', {});
  }
  state.isBaseRed = false;
}

function check(turn: Turn, attempt: Claimed): void {
  const { job, number, candidate, tip } = attempt;
  call(turn, 'check', { job, number, commit: (candidate ?? (tip as Tip)).commit }, attempt);
}

function succeed(turn: Turn, attempt: Claimed, landing: Landing | undefined): void {
  const { state } = turn;
  const flags: AttemptFlag[] = [...attempt.flags, ...(landing ? [] : (['no_change'] as const))];
  if (landing) hasWorked(turn, 'remote');
  state.conflicts = new Map([...state.conflicts].filter(([id]) => id !== attempt.id));
  endAttempt(turn, attempt, { outcome: landing ? 'landed' : 'verified', ...landing, detail: attempt.words, flags });
  markGreen(turn);
}

function onBuild(turn: Turn, attempt: Claimed, { tip, landed, conflicts, candidate }: Result<'build'>): void {
  Object.assign(attempt, { tip, candidate });
  if (landed) succeed(turn, attempt, landed);
  else if (endIfStopping(turn, attempt)) return;
  else if (conflicts) {
    turn.state.conflicts = new Map(turn.state.conflicts).set(attempt.id, conflicts);
    endAttempt(turn, attempt, { outcome: 'conflict', reason: excerpt(conflicts.join(', '), 1000) });
  } else check(turn, attempt);
}

function checkEnding({ state }: Turn, { work, checkFailures }: Claimed): Ending {
  const { output, reason, line } = checkFailures.at(-1) as Failure;
  const facts = { detail: `${output}\n${reason}.`.trim(), quote: line, isBaseRed: state.isBaseRed };
  return work
    ? { outcome: 'check_failed', reason: 'the check did not pass', ...facts }
    : { outcome: 'unchanged', reason: 'the agent changed nothing, and the check does not pass', ...facts };
}

function charge(turn: Turn, attempt: Claimed): void {
  turn.state.lastCheckFailed = true;
  endAttempt(turn, attempt, checkEnding(turn, attempt));
}

/** A person may have blocked or deleted the todo meanwhile, so every try at landing starts with a look. */
function onCheck(turn: Turn, attempt: Claimed, failure: Result<'check'>): void {
  const { state } = turn;
  if (endIfStopping(turn, attempt)) return;
  if (!failure) {
    state.lastCheckFailed = false;
    resume(turn, 'check');
    if (attempt.checkFailures.length > 0) attempt.flags = [...new Set([...attempt.flags, 'flaky' as const])];
    call(turn, 'look', { job: attempt.job }, attempt);
    return;
  }
  attempt.checkFailures = [...attempt.checkFailures, failure];
  const weighsMuch = state.lastCheckFailed || wouldPark(state, attempt.job.todo, checkEnding(turn, attempt));
  if (attempt.checkFailures.length === 1) check(turn, attempt);
  else if (weighsMuch && !state.isBaseRed && attempt.redTips < MOST_RED_TIPS)
    call(turn, 'checkTip', { isFirst: false }, attempt);
  else charge(turn, attempt);
}

function onCheckTip(turn: Turn, attempt: Claimed, failure: Result<'checkTip'>): void {
  if (endIfStopping(turn, attempt)) return;
  if (failure) {
    const text = `${failure.reason} on the branch alone, although it passed at the start, so no todo is charged (${excerpt(failure.line ?? '', 200)}; the log is ${failure.log})`;
    attempt.checkFailures = [];
    callAt(pause(turn, { of: 'check', text }), 'checkTip', { isFirst: false }, attempt);
    return;
  }
  resume(turn, 'check');
  if (attempt.checkFailures.length > 0) charge(turn, attempt);
  else {
    attempt.redTips++;
    build(turn, attempt);
  }
}

function onLook(turn: Turn, attempt: Claimed, { state }: Result<'look'>): void {
  const { tip, candidate } = attempt;
  if (state !== 'ours') endAttempt(turn, attempt, { outcome: state === 'gone' ? 'gone' : 'handed_back' });
  else if (!candidate) succeed(turn, attempt, undefined);
  else if (!endIfStopping(turn, attempt)) call(turn, 'land', { tip: tip as Tip, commit: candidate.commit }, attempt);
}

function onLand(turn: Turn, attempt: Claimed, result: Result<'land'>): void {
  const lookAt = (time: number): void => callAt(time, 'look', { job: attempt.job }, attempt);
  switch (result.kind) {
    case 'landed':
      succeed(turn, attempt, attempt.candidate);
      break;
    case 'moved':
      build(turn, attempt);
      break;
    case 'refused':
      endAttempt(turn, attempt, {
        outcome: 'refused',
        reason: 'the remote refused its commit',
        detail: result.text,
        quote: result.text,
        suspects: 'remote',
      });
      break;
    case 'in_use':
      if (attempt.landingTries === 0) notify(turn, `${result.text}. The run waits until you switch away from it.`);
      attempt.landingTries = 1;
      lookAt(turn.now + IN_USE_RETRY_MS);
      break;
    case 'unreachable': {
      const isQuiet = ++attempt.landingTries < QUIET_PUSHES && turn.state.rules.patienceMs > 0;
      lookAt(isQuiet ? turn.now + 500 * 2 ** attempt.landingTries : pause(turn, { of: 'remote', text: result.text }));
      break;
    }
  }
}

export const CHECKING: Handlers<'build' | 'check' | 'checkTip' | 'look' | 'land'> = {
  build: onBuild,
  check: onCheck,
  checkTip: onCheckTip,
  look: onLook,
  land: onLand,
};
