// After every event: what can start now, and whether the run is over.

import { mustWaitToStart } from './conflicts.js';
import { giveUpCall } from './end-attempt.js';
import { newAttempt } from './preparing.js';
import { advanceQueue } from './queue.js';
import type { Attempt, State, Turn } from './state.js';
import { call, invalidateList, isOverBudget } from './state.js';
import { blameTodos, chargeDueSuspects } from './suspects.js';

/** An editor can take a todo's file away for a moment as it saves. */
export const LOST_GRACE_MS = 1000;
/** With one job, work that lands within this time is waited for, so that the next agent starts on top of it. */
const LONE_AGENT_WAIT_MS = 2000;

/** When the list may read differently although nobody has written to it. */
function nextListCheck({ list, listReadAt, attempts }: State): number {
  const doubts = attempts.flatMap(({ lostAt, stopping, phase }) =>
    lostAt === undefined || stopping || phase === 'ended' ? [] : [lostAt + LOST_GRACE_MS],
  );
  return Math.min(listReadAt + list.nextLapseMs, ...doubts);
}

/** When the machine next needs a `timer` event. Infinite if only another event can change anything. */
export function nextWake(state: State, now: number): number {
  const waits = [...state.pauses, ...state.attempts.flatMap(({ waiting }) => waiting ?? [])].map(({ until }) => until);
  const places = state.attempts.map((attempt) => holdsPlaceUntil(state, attempt));
  const times = [nextListCheck(state), ...waits, ...places, ...state.retries.map(({ at }) => at)];
  return times.reduce((soonest, time) => (time > now ? Math.min(soonest, time) : soonest), Number.POSITIVE_INFINITY);
}

/** The ready todos that this run will start, now or after a delay. Those that lacked work before come last. */
function startable({ list, attempts, suspects, retries }: State, now: number): string[] {
  const missing = new Map(retries.filter(({ cause }) => cause === 'missing_work').map(({ id, at }) => [id, at]));
  const barred = new Set(
    [...attempts, ...suspects.filter(({ isLast, status }) => isLast || status !== 'open')].map(({ id }) => id),
  );
  const ids = list.ready.filter((id) => !barred.has(id) && (missing.get(id) ?? 0) <= now);
  return ids.sort((a, b) => (missing.get(a) ?? 0) - (missing.get(b) ?? 0));
}

function readList(turn: Turn): void {
  const { state, now } = turn;
  if (state.isReading) return;
  if (now >= nextListCheck(state)) invalidateList(turn);
  if (state.stale === 'nothing') return;
  const jobs = state.attempts.flatMap(({ job }) => job ?? []);
  const passedOver = state.attempts.length + state.retries.length + state.suspects.length + state.conflicts.size;
  call(turn, 'readList', { wanted: state.rules.jobs + passedOver + 1, jobs, isWhole: state.stale === 'all' });
  Object.assign(state, { stale: 'nothing', isReading: true });
}

function endWaits(turn: Turn): void {
  const { state, now } = turn;
  const isGivingUp = state.stopped === 'outage' || state.stopped === 'interrupted';
  for (const attempt of state.attempts) {
    const { waiting } = attempt;
    if (!waiting) continue;
    if (isGivingUp || (attempt.stopping && attempt.phase !== 'ended')) giveUpCall(turn, attempt, waiting.call.type);
    else if (now >= waiting.until) {
      attempt.waiting = undefined;
      turn.effects.push(waiting.call);
    }
  }
}

/** Until when an attempt takes up one of the `jobs`. */
function holdsPlaceUntil({ rules }: State, { queuedAt }: Attempt): number {
  if (queuedAt === undefined || !rules.hasCheck) return Number.POSITIVE_INFINITY;
  return queuedAt + (rules.jobs === 1 ? LONE_AGENT_WAIT_MS : 0);
}

function hasRoom(state: State, now: number): boolean {
  const { attempts, pauses, rules } = state;
  if (pauses.length > 0) return attempts.length === 0;
  const working = attempts.filter((attempt) => holdsPlaceUntil(state, attempt) > now).length;
  return working < rules.jobs && attempts.length < rules.jobs + Math.max(rules.jobs, rules.checkJobs);
}

function startAttempts(turn: Turn): void {
  const { state, now } = turn;
  if (state.pauses.some(({ until }) => until > now) || isOverBudget(state)) return;
  for (const id of startable(state, now)) {
    const promised = state.attempts.filter(({ phase }) => phase === 'preparing').length;
    if (!hasRoom(state, now) || state.agentRuns + promised >= state.rules.limit) return;
    if (state.retries.some((retry) => retry.id === id && retry.at > now) || mustWaitToStart(state, id)) continue;
    state.retries = state.retries.filter((retry) => retry.id !== id || retry.cause === 'missing_work');
    call(turn, 'findMissing', { id }, newAttempt(turn, id));
  }
}

/** With no attempt under way: ends the run, unless there is something to wait for. */
function finishIfDone(turn: Turn): void {
  const { state, now } = turn;
  const { rules, list } = state;
  const isCutOff = state.stopped === 'outage' && state.pauses.some(({ of }) => of === 'network');
  if (state.stopped === 'interrupted' || state.fault || isCutOff) {
    if (state.suspects.every(({ status }) => status !== 'charging')) state.stage = 'over';
    return;
  }
  if (state.isReading || state.stale !== 'nothing') return;
  const hasMore = startable(state, now).length > 0;
  const spent = isOverBudget(state) ? 'budget' : state.agentRuns >= rules.limit ? 'limit' : undefined;
  const isOver = state.stopped !== undefined || spent !== undefined;
  if (hasMore && !isOver) return;
  // Nothing else is left to try the agent on.
  if (state.suspects.length > 0) blameTodos(turn);
  else if (isOver) Object.assign(state, { stage: 'over', stopped: state.stopped ?? (hasMore ? spent : undefined) });
  else if (rules.watch || (list.othersAreWorking && rules.hasRemote)) return;
  // That nothing is left is said from the whole list, in case a change went untold.
  else if (list.isWhole) state.stage = 'over';
  else invalidateList(turn, 'all');
}

export function schedule(turn: Turn): void {
  const { state, now } = turn;
  if (state.stage === 'new') {
    state.stage = 'recovering';
    call(turn, 'recover', {});
  }
  if (state.stage === 'recovering') return;
  endWaits(turn);
  advanceQueue(turn);
  const mayStart = !state.stopped && !state.fault;
  if (mayStart && state.stage === 'open') startAttempts(turn);
  if (mayStart && state.stage === 'idle' && (state.list.hasParkedOnRed || startable(state, now).length > 0)) {
    state.stage = 'opening';
    call(turn, 'checkTip', { isFirst: true });
  }
  if (state.attempts.length + state.unparking === 0 && state.stage !== 'opening') finishIfDone(turn);
  const isAway = state.pauses.some(({ of, until }) => of === 'network' && (until > now || state.stopped === 'outage'));
  if (state.stage === 'over' || state.stopped === 'interrupted' || state.fault || isAway) return;
  chargeDueSuspects(turn);
  readList(turn);
}
