import { isPlanloomError } from '@planloom/core';
import { CHECKING } from './checking.js';
import { END_HANDLERS, endIfStopping, giveUpCall, stopAttempt } from './end-attempt.js';
import { LANDING, markGreen, RED_AFTER_REVERT } from './landing.js';
import { pause, resume } from './pauses.js';
import type { Ports, Result } from './ports.js';
import { newAttempt, PREPARING } from './preparing.js';
import { REVIEWING } from './reviewing.js';
import { LOST_GRACE_MS, schedule } from './schedule.js';
import type { Attempt, Call, Claimed, Effect, Event, Phase, Reply, State, Turn } from './state.js';
import { call, invalidateList, notify } from './state.js';
import { WORKING } from './working.js';

type AttemptHandler = (turn: Turn, attempt: Claimed, result: never) => void;

const HANDLERS: Record<Phase, Partial<Record<keyof Ports, AttemptHandler>>> = {
  preparing: PREPARING,
  working: WORKING,
  reviewing: REVIEWING,
  queued: {},
  checking: { ...CHECKING, ...LANDING },
  ended: END_HANDLERS,
};

function onListRead(turn: Turn, list: Result<'readList'>): void {
  const { state, now } = turn;
  Object.assign(state, { list, listReadAt: now, isReading: false });
  for (const attempt of state.attempts) {
    attempt.lostAt = list.lost.includes(attempt.id) ? (attempt.lostAt ?? now) : undefined;
    if (attempt.lostAt !== undefined && now >= attempt.lostAt + LOST_GRACE_MS) stopAttempt(turn, attempt, 'gone');
  }
}

function onFirstCheck(turn: Turn, failure: Result<'checkTip'>): void {
  const { state } = turn;
  if (failure && !state.stopped) notify(turn, `${failure.reason} before any work. The log is ${failure.log}`);
  if (failure?.isRevert) notify(turn, RED_AFTER_REVERT);
  else if (failure && !state.rules.force) state.stopped ??= 'check_failed';
  if (failure) state.isBaseRed = true;
  else markGreen(turn);
  if (state.stopped) state.stage = 'idle';
  else call(turn, 'settleBranch', {});
}

function onRunReply(turn: Turn, { call: made, result }: Reply): void {
  const { state } = turn;
  switch (made.type) {
    case 'recover':
      state.stage = 'idle';
      for (const job of result as Result<'recover'>)
        call(turn, 'survey', { job }, Object.assign(newAttempt(turn, job.todo.id), { job, isRecovered: true }));
      break;
    case 'readList':
      onListRead(turn, result as Result<'readList'>);
      break;
    case 'checkTip':
      onFirstCheck(turn, result as Result<'checkTip'>);
      break;
    case 'settleBranch':
      state.stage = 'open';
      break;
    case 'unpark':
      state.unparking--;
      invalidateList(turn);
      break;
    case 'record':
      state.suspects = state.suspects.filter(({ id }) => id !== made.request.id);
      invalidateList(turn);
      break;
  }
}

/** If a store or remote that has worked in this run is away, the run waits for it. Returns until when. */
function waitForNetwork(turn: Turn, { type }: Call, error: unknown): number | undefined {
  const isAway = isPlanloomError(error, 'store_unreachable') || isPlanloomError(error, 'lock_timeout');
  return isAway && turn.state.stage === 'open'
    ? pause(turn, { of: 'network', call: type, text: (error as Error).message })
    : undefined;
}

function onRunFault(turn: Turn, made: Call, error: unknown): void {
  const { state } = turn;
  if (state.stopped !== 'interrupted' && waitForNetwork(turn, made, error) === undefined) state.fault ??= { error };
  invalidateList(turn, 'all');
  if (made.type === 'readList') state.isReading = false;
  else if (made.type === 'unpark') state.unparking--;
  else if (made.type === 'record')
    state.suspects = state.suspects.map((each) => (each.id === made.request.id ? { ...each, status: 'due' } : each));
  else state.stage = 'idle';
}

/** A call that was cut short, or that failed for a cause outside the todo. */
function onAttemptFault(turn: Turn, attempt: Attempt, made: Call, error: unknown): void {
  const { state } = turn;
  const wasStopped = state.stopped === 'interrupted' || (attempt.stopping && attempt.phase !== 'ended');
  const until = wasStopped ? undefined : waitForNetwork(turn, made, error);
  if (until !== undefined) attempt.waiting = { until, call: made };
  else {
    if (!wasStopped) state.fault ??= { error };
    giveUpCall(turn, attempt, made.type);
  }
}

function onEvent(turn: Turn, event: Event): void {
  const { state } = turn;
  const attempt = 'call' in event ? state.attempts.find(({ id }) => id === event.call.id) : undefined;
  if (attempt?.phase === 'checking' && attempt.build?.stage === 'outdated') {
    attempt.build = undefined;
    endIfStopping(turn, attempt as Claimed);
    return;
  }
  switch (event.type) {
    case 'reply':
      if (state.pauses.some((each) => each.call === event.call.type)) resume(turn, 'network');
      if (attempt) HANDLERS[attempt.phase][event.call.type]?.(turn, attempt as Claimed, event.result as Result<never>);
      else onRunReply(turn, event);
      break;
    case 'fault':
      if (attempt) onAttemptFault(turn, attempt, event.call, event.error);
      else onRunFault(turn, event.call, event.error);
      break;
    case 'list_changed':
      invalidateList(turn);
      break;
    case 'interrupt':
      state.stopped = 'interrupted';
      turn.effects.push({ type: 'abort' });
      for (const each of state.attempts) stopAttempt(turn, each, 'interrupted');
      break;
    case 'timer':
      break;
  }
}

function aged(attempt: Attempt, ms: number): Attempt {
  const { phase, times } = attempt;
  return { ...attempt, times: phase === 'ended' ? times : { ...times, [phase]: (times[phase] ?? 0) + ms } };
}

/** The next state, and what is to be done. It reads nothing but its arguments, and changes none of them. */
export function step(state: State, event: Event, now: number): { state: State; effects: Effect[] } {
  const attempts = state.attempts.map((each) => aged(each, Math.max(0, now - state.steppedAt)));
  const turn: Turn = { state: { ...state, attempts, steppedAt: now }, now, effects: [] };
  onEvent(turn, event);
  schedule(turn);
  return turn;
}
