import { byPriority, unmetDependencies } from '../work/work.js';
import { isTodoId, type Todo, type TodoList } from './todo.js';

/**
 * Returns a function that lists the ids that block a todo. A completed or deleted dependency blocks nothing;
 * a damaged one, or an id that was never assigned, does.
 */
export function blockersIn(list: TodoList): (todo: Todo) => string[] {
  const damaged = new Set(list.damaged);
  return unmetDependencies(list.todos, (id) => isTodoId(id) && Number(id) <= list.highWaterMark && !damaged.has(id));
}

/** A claim counts only while its todo is in progress: another tool may have left one on a finished todo. */
export function claimState(todo: Todo, now: Date): 'none' | 'live' | 'expired' {
  if (!todo.claim || todo.status !== 'in_progress') return 'none';
  return isAvailable(todo, now) ? 'expired' : 'live';
}

/** From when, in milliseconds, nobody is working on `todo`: 0 if it is open, else when its claim runs out, if ever. */
export function availableFrom({ status, claim }: Todo): number | undefined {
  if (status === 'open') return 0;
  return status === 'in_progress' && claim ? Date.parse(claim.expiresAt) : undefined;
}

export function isAvailable(todo: Todo, now: Date): boolean {
  return (availableFrom(todo) ?? Number.POSITIVE_INFINITY) <= now.getTime();
}

/** The todos that can be claimed now, best first: by priority, then by id. */
export function readyTodos(list: TodoList, now: Date): Todo[] {
  const blockers = blockersIn(list);
  return byPriority(list.todos.filter((todo) => isAvailable(todo, now) && blockers(todo).length === 0));
}
