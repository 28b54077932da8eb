// An agent that fails at once may have met a bad todo, or be broken. Such a failure is held back until that is known.

import type { Todo } from '@planloom/core';
import type { AttemptEnd, Tally } from '@planloom/core/internal';
import { parkingReason, tallyOf, withOutcome } from '@planloom/core/internal';
import { duration } from '@planloom/format/internal';
import type { Claimed, State, Turn } from './state.js';
import { call, notify } from './state.js';

/** Quick failures on this many todos mean that the agent is broken. */
const SEVERAL = 3;
const MOST_PAUSES = 3;

export function heldBackFor({ suspects }: State, id: string): AttemptEnd[] {
  return suspects.filter((suspect) => suspect.id === id).map(({ end }) => end);
}

export function tallyWithSuspects(state: State, todo: Todo): Tally {
  return heldBackFor(state, todo.id).reduce((tally, { outcome }) => withOutcome(tally, outcome), tallyOf(todo));
}

function addSuspect(turn: Turn, { id, job, agentFailure, startedAt }: Claimed, end: AttemptEnd): void {
  const { state, now } = turn;
  // It was started before the pause, and tells nothing new.
  if (state.pause && state.pause.until > now) return;
  const isLast = parkingReason(end, tallyWithSuspects(state, job.todo), state.rules.maxFailures) !== undefined;
  state.suspects = [...state.suspects, { id, end, isLast, wasCharged: tallyOf(job.todo).failures > 0, status: 'open' }];
  const open = state.suspects.filter(({ status, wasCharged }) => status === 'open' && !wasCharged);
  if (!state.pause && new Set(open.map((suspect) => suspect.id)).size < SEVERAL && !agentFailure?.isMissing) return;

  const rounds = state.pause?.rounds ?? 0;
  const pauseMs = 2 ** rounds * Math.max(1000, (now - startedAt) * 5);
  state.suspects = state.suspects.filter(({ status }) => status !== 'open');
  state.pause = { until: now + pauseMs, rounds: rounds + 1 };
  if (rounds >= MOST_PAUSES) state.stopped ??= 'outage';
  const next = rounds >= MOST_PAUSES ? 'stopping' : `trying again in ${duration(pauseMs)}`;
  notify(turn, `The agent fails at once, and seems to be broken. No todo is charged; ${next}.`);
}

/** The agent works, or nothing else is left to try it on, so the failures that were held back were the todos' own. */
export function clearAgent({ state }: Turn): void {
  state.suspects = state.suspects.map((suspect) =>
    suspect.status === 'open' ? { ...suspect, status: 'due' } : suspect,
  );
}

/** The ends to write into the todo's notes now: those that are due, and then `end`, unless it is held back. */
export function chargesFor(turn: Turn, attempt: Claimed, end: AttemptEnd): AttemptEnd[] {
  const { state } = turn;
  const isHeldBack = end.outcome === 'failed' && attempt.isQuickFailure;
  const hasWorked = attempt.agentAt !== undefined && end.outcome !== 'interrupted' && end.outcome !== 'gone';
  if (isHeldBack) addSuspect(turn, attempt, end);
  else if (hasWorked) {
    clearAgent(turn);
    state.pause = undefined;
  }
  const due = state.suspects.filter(({ id, status }) => id === attempt.id && status === 'due');
  state.suspects = state.suspects.filter((suspect) => !due.includes(suspect));
  return [...due.map((suspect) => suspect.end), isHeldBack ? { outcome: 'interrupted' } : end];
}

/** Charges the todos that have no attempt under way. The others are charged as theirs ends. */
export function chargeDueSuspects(turn: Turn): void {
  const { state } = turn;
  const due = state.suspects.filter(
    ({ id, status }) => status === 'due' && !state.attempts.some((each) => each.id === id),
  );
  for (const id of new Set(due.map((suspect) => suspect.id))) {
    call(turn, 'record', { id, ends: heldBackFor(state, id) });
    state.suspects = state.suspects.map((suspect) =>
      suspect.id === id ? { ...suspect, status: 'charging' } : suspect,
    );
  }
}
