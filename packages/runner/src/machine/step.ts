import { END_HANDLERS, endAttempt, removeAttempt, stopAttempt } from './end-attempt.js';
import { LANDING_HANDLERS } from './landing.js';
import type { Ports, Result } from './ports.js';
import { LOST_GRACE_MS, schedule } from './schedule.js';
import type { Attempt, Call, Claimed, Effect, Event, Reply, State, Turn } from './state.js';
import { call, invalidateList, notify } from './state.js';
import { collectWork, newAttempt, onLook, WORKING_HANDLERS } from './working.js';

type AttemptHandler = (turn: Turn, attempt: Claimed, result: never) => void;

const ATTEMPT_HANDLERS: Partial<Record<keyof Ports, AttemptHandler>> = {
  ...WORKING_HANDLERS,
  ...LANDING_HANDLERS,
  ...END_HANDLERS,
  look: (turn, attempt, result: Result<'look'>) =>
    (attempt.phase === 'reviewing' ? onLook : LANDING_HANDLERS.look)(turn, attempt, result),
};

function onListRead(turn: Turn, list: Result<'readList'>): void {
  const { state, now } = turn;
  Object.assign(state, { list, listReadAt: now, isReading: false });
  for (const attempt of state.attempts) {
    attempt.lostAt = list.lost.includes(attempt.id) ? (attempt.lostAt ?? now) : undefined;
    if (attempt.lostAt !== undefined && now >= attempt.lostAt + LOST_GRACE_MS) stopAttempt(turn, attempt, 'gone');
  }
}

function onRunReply(turn: Turn, { call: made, result }: Reply): void {
  const { state } = turn;
  switch (made.type) {
    case 'recover':
      state.stage = 'idle';
      for (const job of result as Result<'recover'>) {
        const attempt = Object.assign(newAttempt(turn, job.todo.id), { job, isRecovered: true });
        call(turn, 'survey', { job }, attempt);
      }
      break;
    case 'readList':
      onListRead(turn, result as Result<'readList'>);
      break;
    case 'checkTip': {
      const failure = result as Result<'checkTip'>;
      if (failure) notify(turn, `${failure.reason} before any work. The log is ${failure.log}`);
      if (failure && !state.rules.force) state.stopped ??= 'check_failed';
      if (state.stopped) state.stage = 'idle';
      else call(turn, 'settleBranch', {});
      break;
    }
    case 'settleBranch':
      state.stage = 'open';
      break;
    case 'record':
      state.suspects = state.suspects.filter(({ id }) => id !== made.request.id);
      invalidateList(turn);
      break;
  }
}

function onRunFault({ state }: Turn, made: Call, error: unknown): void {
  if (state.stopped !== 'interrupted') state.fault ??= { error };
  if (made.type === 'readList') state.isReading = false;
  else if (made.type === 'record') state.suspects = state.suspects.filter(({ id }) => id !== made.request.id);
  else state.stage = 'idle';
}

/** A call that was cut short, or that failed for a cause outside the todo. Either way the attempt is free. */
function onAttemptFault(turn: Turn, attempt: Attempt, { call: made, error }: Event & { type: 'fault' }): void {
  const { state } = turn;
  const isEnding = attempt.phase === 'ended';
  if (!attempt.stopping || (isEnding && state.stopped !== 'interrupted')) state.fault ??= { error };
  attempt.stopping ??= 'interrupted';
  if (!attempt.job) removeAttempt(turn, attempt);
  else if (isEnding) END_HANDLERS[made.type as keyof typeof END_HANDLERS](turn, attempt as Claimed);
  else if (made.type === 'runAgent') collectWork(turn, attempt as Claimed, false);
  else endAttempt(turn, attempt as Claimed, { outcome: attempt.stopping });
}

function onEvent(turn: Turn, event: Event): void {
  const { state } = turn;
  const attempt = 'call' in event ? state.attempts.find(({ id }) => id === event.call.id) : undefined;
  switch (event.type) {
    case 'reply':
      if (attempt) ATTEMPT_HANDLERS[event.call.type]?.(turn, attempt as Claimed, event.result as Result<never>);
      else onRunReply(turn, event);
      break;
    case 'fault':
      if (attempt) onAttemptFault(turn, attempt, event);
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

/** The next state, and what is to be done. It reads nothing but its arguments, and changes none of them. */
export function step(state: State, event: Event, now: number): { state: State; effects: Effect[] } {
  const turn: Turn = { state: { ...state, attempts: state.attempts.map((each) => ({ ...each })) }, now, effects: [] };
  onEvent(turn, event);
  schedule(turn);
  return turn;
}
