// What a person decides about a runner's work, and what the runner lets off by itself.

import { PlanloomError } from '../errors.js';
import { noteText } from '../input/fields.js';
import { LIMITS } from '../input/limits.js';
import { parseInput } from '../input/parse-input.js';
import { groupBy } from '../text/group-by.js';
import { withinBytes } from '../text/safe-text.js';
import type { Actor } from '../todos/claims.js';
import type { Revision } from '../todos/decisions.js';
import type { AttemptEvent, NoteEvent } from '../todos/note-event.js';
import { appendNote, blockerOf, setBlocker } from '../todos/own-fields.js';
import { revise } from '../todos/revise.js';
import type { Todo, TodoList } from '../todos/todo.js';
import type { Decision } from '../todos/todo-list.js';
import { requireTodo } from '../todos/todo-list.js';
import { patchTodo } from '../todos/update-todo.js';
import { eventsOf, isSuccess } from './events.js';

/** The attempt that parked the todo, while it still waits for that. */
export function parkedBy(todo: Todo): AttemptEvent | undefined {
  const last = eventsOf(todo).findLast(({ type }) => type !== 'handoff');
  return blockerOf(todo) && last?.type === 'attempt' && last.isParked ? last : undefined;
}

/** The tree of the work that a person has accepted, unless they have said something else since. */
export function acceptedWork(todo: Todo): string | undefined {
  const last = eventsOf(todo).findLast(({ type }) => type !== 'handoff' && type !== 'attempt');
  return last?.type === 'acceptance' ? last.work : undefined;
}

const sinceRejection = (todo: Todo): NoteEvent[] => {
  const events = eventsOf(todo);
  return events.slice(events.findLastIndex(({ type }) => type === 'rejection') + 1);
};

export function isHeldWorkRejected(todo: Todo): boolean {
  const isHeld = (event: NoteEvent): boolean => event.type === 'attempt' && event.outcome === 'held';
  return eventsOf(todo).some(isHeld) && !sinceRejection(todo).some(isHeld);
}

/** The attempts that completed the todo and have not been rejected, oldest first. A reopened todo can have several. */
export function landedSinceRejection(todo: Todo): AttemptEvent[] {
  return sinceRejection(todo).filter(isSuccess);
}

function freed(before: Todo, text: string, event: NoteEvent, actor: Actor): Revision {
  const after = revise(patchTodo(before, { status: 'open' }, actor).todo, actor.now, (draft) => {
    appendNote(draft, withinBytes(text, LIMITS.noteBytes), actor, event);
    setBlocker(draft, undefined);
  });
  return { before, after };
}

export function decideAccept(list: TodoList, id: string, actor: Actor): Decision<Revision> {
  const todo = requireTodo(list, id);
  const { work } = parkedBy(todo) ?? {};
  if (!work)
    throw new PlanloomError('not_ready', `Todo #${id} has no held work`, {
      hint: '`planloom report` shows what is held.',
    });
  return { changes: [freed(todo, 'Accepted the held work.', { type: 'acceptance', work }, actor)] };
}

/** The open todos that came after `id` only by way of finished ones. Nothing would hold them back if it were reopened. */
export function followersOf({ todos }: TodoList, id: string): string[] {
  const dependents = groupBy(
    todos.flatMap((todo) => todo.dependencies.map((on) => ({ on, todo }))),
    ({ on }) => on,
  );
  const [finished, followers] = [new Set([id]), new Set<string>()];
  for (const each of finished)
    for (const { todo } of dependents.get(each) ?? []) {
      if (todo.status === 'completed') finished.add(todo.id);
      else if (todo.status === 'open' && !todo.dependencies.includes(id)) followers.add(todo.id);
    }
  return [...followers];
}

/** Reopens the todo with the reason. `commit` is the one that reverts its work, if that had landed. `followers` then wait for it. */
export function decideReject(
  list: TodoList,
  {
    id,
    why,
    commit,
    followers = [],
  }: { id: string; why: string; commit?: string | undefined; followers?: readonly string[] },
  actor: Actor,
): Decision<Revision> {
  const text = `Rejected${commit ? ' and reverted' : ''}: ${parseInput(noteText, why, 'why')}`;
  const waiting = list.todos
    .filter((todo) => followers.includes(todo.id) && todo.status === 'open')
    .map((before) => ({ before, after: patchTodo(before, { addDependencies: [id] }, actor).todo }));
  return {
    changes: [freed(requireTodo(list, id), text, { type: 'rejection', ...(commit && { commit }) }, actor), ...waiting],
  };
}

export function wasParkedOnRedBase(todo: Todo, branch: string): boolean {
  const attempt = parkedBy(todo);
  return attempt?.isBaseRed === true && attempt.branch === branch && todo.status === 'open';
}

/** Now that the branch passes its check, gives fresh attempts to the todos that were parked while it did not. */
export function decideFreshAttempts(list: TodoList, branch: string, actor: Actor): Decision<Revision> {
  const text = `The check now passes on ${branch}, so this gets fresh attempts.`;
  return {
    changes: list.todos
      .filter((todo) => wasParkedOnRedBase(todo, branch))
      .map((todo) => freed(todo, text, { type: 'answer' }, actor)),
  };
}
