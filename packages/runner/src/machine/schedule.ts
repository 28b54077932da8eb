// After every event: what can start now, and whether the run is over.

import { startChecking } from './landing.js';
import type { Claimed, State, Turn } from './state.js';
import { call, invalidateList } from './state.js';
import { chargeDueSuspects, clearAgent } from './suspects.js';
import { newAttempt } from './working.js';

/** An editor can take a todo's file away for a moment as it saves. */
export const LOST_GRACE_MS = 1000;

/** When the list may read differently although nobody has written to it. */
function nextListCheck({ list, listReadAt, attempts }: State): number {
  const doubts = attempts.flatMap(({ lostAt, stopping, phase }) =>
    lostAt === undefined || stopping || phase === 'ended' ? [] : [lostAt + LOST_GRACE_MS],
  );
  return Math.min(listReadAt + list.nextLapseMs, ...doubts);
}

/** When the machine next needs a `timer` event. Infinite if only another event can change anything. */
export function nextWake(state: State, now: number): number {
  const times = [nextListCheck(state), state.pause?.until ?? 0, ...state.retries.map(({ at }) => at)];
  return times.reduce((soonest, time) => (time > now ? Math.min(soonest, time) : soonest), Number.POSITIVE_INFINITY);
}

/** The ready todos that this run will start, now or after a delay. */
function startable({ list, attempts, suspects, retries }: State, now: number): string[] {
  const barred = new Set([
    ...attempts.map(({ id }) => id),
    ...suspects.filter(({ isLast, status }) => isLast || status !== 'open').map(({ id }) => id),
    ...retries.filter(({ cause, at }) => cause === 'missing_work' && at > now).map(({ id }) => id),
  ]);
  return list.ready.filter((id) => !barred.has(id));
}

function readList(turn: Turn): void {
  const { state, now } = turn;
  if (state.isReading) return;
  if (now >= nextListCheck(state)) invalidateList(turn);
  if (state.stale === 'nothing') return;
  const jobs = state.attempts.flatMap(({ job }) => job ?? []);
  const wanted = state.rules.jobs + state.attempts.length + state.retries.length + state.suspects.length + 1;
  call(turn, 'readList', { wanted, jobs, isWhole: state.stale === 'all' });
  Object.assign(state, { stale: 'nothing', isReading: true });
}

function startAttempts(turn: Turn): void {
  const { state, now } = turn;
  if (state.pause && state.pause.until > now) return;
  // While the agent may be broken, one at a time is enough to find out.
  const room = state.pause ? 1 : state.rules.jobs;
  for (const id of startable(state, now)) {
    const promised = state.attempts.filter(({ phase }) => phase === 'preparing').length;
    if (state.attempts.length >= room || state.agentRuns + promised >= state.rules.limit) return;
    if (state.retries.some((retry) => retry.id === id && retry.at > now)) continue;
    state.retries = state.retries.filter((retry) => retry.id !== id || retry.cause === 'missing_work');
    call(turn, 'findMissing', { id }, newAttempt(turn, id));
  }
}

/** With no attempt under way: ends the run, unless there is something to wait for. */
function finishIfDone(turn: Turn): void {
  const { state, now } = turn;
  const { rules, list } = state;
  if (state.stopped === 'interrupted' || state.fault) {
    if (state.suspects.every(({ status }) => status !== 'charging')) state.stage = 'over';
    return;
  }
  if (state.isReading || state.stale !== 'nothing') return;
  const hasMore = startable(state, now).length > 0;
  const isOver = state.stopped !== undefined || state.agentRuns >= rules.limit;
  if (hasMore && !isOver) return;
  if (state.suspects.length > 0) clearAgent(turn);
  else if (isOver) Object.assign(state, { stage: 'over', stopped: state.stopped ?? (hasMore ? 'limit' : undefined) });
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
  const first = state.attempts.find(({ id }) => id === state.queue[0]);
  if (first?.phase === 'queued') startChecking(turn, first as Claimed);
  const mayStart = !state.stopped && !state.fault;
  if (mayStart && state.stage === 'open') startAttempts(turn);
  if (mayStart && state.stage === 'idle' && startable(state, now).length > 0) {
    state.stage = 'opening';
    call(turn, 'checkTip', {});
  }
  if (state.attempts.length === 0 && state.stage !== 'opening') finishIfDone(turn);
  if (state.stage === 'over' || state.stopped === 'interrupted' || state.fault) return;
  chargeDueSuspects(turn);
  readList(turn);
}
