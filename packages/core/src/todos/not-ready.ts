// Readiness in words, for refusals and warnings.

import { PlanloomError } from '../errors.js';
import { excerpt } from '../text/safe-text.js';
import type { Blocker } from './own-fields.js';
import { blockerOf } from './own-fields.js';
import type { Standing } from './readiness.js';
import { availableFrom, isAvailable } from './readiness.js';
import type { Todo, TodoList } from './todo.js';
import { describeIds } from './todo.js';

/** `blocked by #2, #3`, or whatever else holds a todo up; `undefined` if nothing does. */
export function whyHeldUp({ blocker, blockedBy, subtasks, inherited }: Standing): string | undefined {
  const own = (question: Blocker | undefined, ids: readonly string[]): string | undefined =>
    question
      ? `waiting: ${excerpt(question.text, 200)}`
      : ids.length > 0
        ? `blocked by ${describeIds(ids, 8)}`
        : undefined;
  if (blocker || blockedBy.length > 0) return own(blocker, blockedBy);
  if (subtasks.length > 0) return `blocked by its subtask${subtasks.length > 1 ? 's' : ''} ${describeIds(subtasks, 8)}`;
  if (!inherited) return undefined;
  const reason = inherited.blockedBy.includes(inherited.from) ? 'damaged' : own(inherited.blocker, inherited.blockedBy);
  return `a part of #${inherited.from}, which is ${reason}`;
}

const ADVICE = {
  empty: 'The list has no todos.',
  finished: 'Every todo is finished.',
  in_flight: 'Work that is in progress may free more. Try again later.',
  waiting: 'What is left waits for a person or a date.',
};

/** The error for a whole list in which nothing is ready. Its `reason` says whether waiting could help. */
export function nothingReady({ todos, damaged = [], damage = {} }: TodoList, now: Date): PlanloomError {
  const unfinished = todos.filter((todo) => todo.status !== 'completed');
  // Without a claim, a todo that has a blocker is nobody's work in hand.
  const isInHand = (todo: Todo): boolean =>
    !isAvailable(todo, now) && (!!todo.claim || (blockerOf(todo)?.until ?? 0) <= now.getTime());
  const isOver = unfinished.length + damaged.length === 0;
  const reason = isOver
    ? todos.length === 0
      ? 'empty'
      : 'finished'
    : unfinished.some(isInHand)
      ? 'in_flight'
      : 'waiting';
  const hint = [ADVICE[reason], ...Object.values(damage).slice(0, 1)].join(' ');
  return new PlanloomError('nothing_ready', 'No todo is ready to claim', { reason, hint });
}

/** The milliseconds until a claim runs out or a blocker lapses, which no write announces. Infinite if none will. */
export function timeToNextLapse({ todos }: TodoList, now: Date): number {
  const times = todos.flatMap((todo) => [availableFrom(todo) ?? 0, blockerOf(todo)?.until ?? 0]);
  return (
    times.reduce(
      (soonest, time) => (time > now.getTime() ? Math.min(soonest, time) : soonest),
      Number.POSITIVE_INFINITY,
    ) - now.getTime()
  );
}
