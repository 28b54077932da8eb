// The first attempt of the queue: its work is put on the tip, checked as exactly that commit, and landed.

import { PlanloomError } from '@planloom/core';
import { excerpt } from '@planloom/core/internal';
import { endAttempt, endIfStopping } from './end-attempt.js';
import type { Landing, Result, Tip } from './ports.js';
import type { Claimed, Handlers, Turn } from './state.js';
import { call, emit, notify } from './state.js';

const IN_USE_RETRY_MS = 1000;
/** With the pauses between them, about two minutes. */
const PUSH_TRIES = 8;
/** A remote that refuses the work of this many todos in a row is taken to refuse everything. */
const REFUSED_IN_A_ROW = 3;

function build(turn: Turn, attempt: Claimed): void {
  const { job, work, words } = attempt;
  attempt.landingTries = 0;
  if (!endIfStopping(turn, attempt)) call(turn, 'build', { job, work, words }, attempt);
}

export function startChecking(turn: Turn, attempt: Claimed): void {
  attempt.phase = 'checking';
  emit(turn, { type: 'checking', todo: attempt.job.todo });
  build(turn, attempt);
}

/** A person may have blocked or deleted the todo meanwhile, so every try at landing starts with a look. */
function look(turn: Turn, attempt: Claimed): void {
  if (!endIfStopping(turn, attempt)) call(turn, 'look', { job: attempt.job }, attempt);
}

function onBuild(turn: Turn, attempt: Claimed, { tip, landed, conflicts, candidate }: Result<'build'>): void {
  const { job, number } = attempt;
  Object.assign(attempt, { tip, candidate });
  if (landed) endAttempt(turn, attempt, { outcome: 'landed', ...landed });
  else if (endIfStopping(turn, attempt)) return;
  else if (conflicts) endAttempt(turn, attempt, { outcome: 'conflict', reason: excerpt(conflicts.join(', '), 1000) });
  else call(turn, 'check', { job, number, commit: (candidate ?? tip).commit }, attempt);
}

function onCheck(turn: Turn, attempt: Claimed, failure: Result<'check'>): void {
  const detail = `${failure?.output}\n${failure?.reason}.`.trim();
  if (!failure) look(turn, attempt);
  else if (attempt.work)
    endAttempt(turn, attempt, { outcome: 'check_failed', reason: 'the check did not pass', detail });
  else endAttempt(turn, attempt, { outcome: 'unchanged', detail });
}

function onLook(turn: Turn, attempt: Claimed, { state }: Result<'look'>): void {
  const { tip, candidate, words } = attempt;
  if (state !== 'ours') endAttempt(turn, attempt, { outcome: state === 'gone' ? 'gone' : 'handed_back' });
  else if (!candidate) endAttempt(turn, attempt, { outcome: 'verified', detail: words });
  else if (!endIfStopping(turn, attempt)) call(turn, 'land', { tip: tip as Tip, commit: candidate.commit }, attempt);
}

function onRefusal(turn: Turn, attempt: Claimed, text: string): void {
  const { state } = turn;
  state.refused = [...new Set([...state.refused, attempt.id])];
  if (state.refused.length >= REFUSED_IN_A_ROW) {
    notify(turn, `The remote has refused the work of ${REFUSED_IN_A_ROW} todos in a row, last with: ${text}`);
    state.stopped ??= 'outage';
    endAttempt(turn, attempt, { outcome: 'interrupted' });
  } else endAttempt(turn, attempt, { outcome: 'refused', reason: 'the remote refused its commit', detail: text });
}

function onLand(turn: Turn, attempt: Claimed, result: Result<'land'>): void {
  const wait = (ms: number): void => void (endIfStopping(turn, attempt) || call(turn, 'sleep', { ms }, attempt));
  switch (result.kind) {
    case 'landed':
      turn.state.refused = [];
      endAttempt(turn, attempt, { outcome: 'landed', ...(attempt.candidate as Landing), detail: attempt.words });
      break;
    case 'moved':
      build(turn, attempt);
      break;
    case 'refused':
      onRefusal(turn, attempt, result.text);
      break;
    case 'in_use':
      if (attempt.landingTries === 0) notify(turn, `${result.text}. The run waits until you switch away from it.`);
      attempt.landingTries = 1;
      wait(IN_USE_RETRY_MS);
      break;
    case 'unreachable':
      if (++attempt.landingTries >= PUSH_TRIES) {
        turn.state.fault ??= { error: new PlanloomError('store_unreachable', result.text) };
        attempt.stopping ??= 'interrupted';
      }
      wait(500 * 2 ** attempt.landingTries);
      break;
  }
}

export const LANDING_HANDLERS: Handlers<'build' | 'check' | 'look' | 'land' | 'sleep'> = {
  build: onBuild,
  check: onCheck,
  look: onLook,
  land: onLand,
  sleep: look,
};
