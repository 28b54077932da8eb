// What the end of a runner's attempt does to its todo.

import { LIMITS } from '../input/limits.js';
import { count, excerpt, withinBytes } from '../text/safe-text.js';
import type { Actor } from '../todos/claims.js';
import { isHolder } from '../todos/claims.js';
import type { Revision } from '../todos/decisions.js';
import type { AttemptEvent } from '../todos/note-event.js';
import { appendNote, blockerOf } from '../todos/own-fields.js';
import { revise } from '../todos/revise.js';
import type { Todo, TodoList } from '../todos/todo.js';
import type { Decision } from '../todos/todo-list.js';
import { patchTodo } from '../todos/update-todo.js';
import { isSuccess } from './events.js';
import type { Tally } from './tally.js';
import { attemptNumber, COUNTED_AS, PARKED_AT, tallyOf, withOutcome } from './tally.js';

export interface AttemptEnd extends Omit<AttemptEvent, 'type' | 'number'> {
  /** For a failure, why, as in "the agent exited with 3". For a conflict, the files. */
  reason?: string | undefined;
  /** The agent's last words, or what the failing command printed. */
  detail?: string | undefined;
  log?: string | undefined;
}

/** A runner of format 2 that shares the list counts by how these begin. */
function headline({ outcome, reason, commit }: AttemptEnd, number: number): string | undefined {
  switch (outcome) {
    case 'landed':
      return `Landed as ${commit}.`;
    case 'verified':
      return 'Checked as a whole, with nothing left to change.';
    case 'check_failed':
    case 'failed':
    case 'timed_out':
    case 'refused':
      return `Attempt ${number} failed: ${reason}.`;
    case 'conflict':
      return `Attempt ${number} conflicted with newer work, in ${reason}. The next starts from the new tip.`;
    case 'unchanged':
      return `Attempt ${number} changed nothing.`;
    case 'handed_back':
      return `Attempt ${number} gave the todo back, as it now waits.`;
    case 'gone':
    case 'interrupted':
      return undefined;
  }
}

/** Why the todo has to wait for a person after this end, if it does. `tally` is the count before it. */
export function parkingReason(end: AttemptEnd, tally: Tally, maxFailures: number): string | undefined {
  if (end.outcome === 'unchanged') return 'Parked, as the agent changed nothing';
  const counter = COUNTED_AS[end.outcome];
  const after = withOutcome(tally, end.outcome);
  if (!counter || after[counter] < { ...PARKED_AT, failures: maxFailures }[counter]) return undefined;
  return {
    failures: `Parked after ${count(after.failures, 'failed attempt')}: ${end.reason}`,
    conflicts: `Parked after ${after.conflicts} conflicts, last in ${end.reason}`,
    handBacks: `Parked, as its agents gave it back ${after.handBacks} times without finishing it`,
  }[counter];
}

function withEnd(todo: Todo, end: AttemptEnd, maxFailures: number, actor: Actor): Todo {
  const { reason: _reason, detail = '', log, ...facts } = end;
  const tally = tallyOf(todo);
  const event: AttemptEvent = { type: 'attempt', number: attemptNumber(tally), ...facts };
  const line = headline(end, event.number);
  const noted = revise(todo, actor.now, (draft) => {
    if (line) appendNote(draft, withinBytes(`${line}\n${detail}`.trim(), LIMITS.noteBytes), actor, event);
  });
  if (isSuccess(event)) return patchTodo(noted, { status: 'completed' }, actor).todo;
  // A question that is open already makes the todo wait, and must not be replaced.
  const isAsked = blockerOf(todo)?.until === Number.POSITIVE_INFINITY;
  const why = isAsked ? undefined : parkingReason(end, tally, maxFailures);
  const blocker = why && `${excerpt(why, 2000)}${log ? `. The log is ${log}` : ''}`;
  return patchTodo(noted, { status: 'open', blocker }, actor).todo;
}

/**
 * Records how attempts at todo `id` ended, oldest first, and completes it, parks it or gives it back. An actor with a
 * `token` speaks for that claim, and changes nothing once the claim has ended, except to complete an open todo whose
 * work has landed. One without charges failures that were held back, to a todo that is open.
 */
export function decideAttemptEnd(
  list: TodoList,
  { id, ends, maxFailures }: { id: string; ends: readonly AttemptEnd[]; maxFailures: number },
  actor: Actor,
): Decision<Revision> {
  const before = list.todos.find((todo) => todo.id === id);
  if (!before || before.status === 'completed') return { changes: [] };
  const hasLanded = ends.some(({ outcome }) => outcome === 'landed');
  const isOurs =
    before.status === 'open'
      ? actor.token === undefined || hasLanded
      : actor.token !== undefined && isHolder(before, actor);
  if (!isOurs) return { changes: [] };
  return { changes: [{ before, after: ends.reduce((todo, end) => withEnd(todo, end, maxFailures, actor), before) }] };
}
