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

/** How a todo stands and, if it is not ready, why. */
export interface Standing {
  /** A todo whose claim has expired is ready or blocked again. */
  state: 'ready' | 'in_progress' | 'blocked' | 'completed';
  claim: ReturnType<typeof claimState>;
  /** The dependencies that are not met. A completed todo waits for none. */
  blockedBy: string[];
}

/** The standing of a todo whose unmet dependencies are known. */
export function standingOf(todo: Todo, now: Date, unmet: (todo: Todo) => string[]): Standing {
  if (todo.status === 'completed') return { state: 'completed', claim: 'none', blockedBy: [] };
  const blockedBy = unmet(todo);
  const state = !isAvailable(todo, now) ? 'in_progress' : blockedBy.length > 0 ? 'blocked' : 'ready';
  return { state, claim: claimState(todo, now), blockedBy };
}

/** Returns the one function that says whether a todo of `list` is ready, and why not. */
export function standingIn(list: TodoList, now: Date): (todo: Todo) => Standing {
  const unmet = blockersIn(list);
  return (todo) => standingOf(todo, now, unmet);
}

/** The todos that can be claimed now, best first: by priority, then by id. */
export function readyTodos(list: TodoList, now: Date): Todo[] {
  const standing = standingIn(list, now);
  return byPriority(list.todos.filter((todo) => standing(todo).state === 'ready'));
}
