import { Immer } from 'immer';
import type { Todo } from './todo.js';

// Freezing would reach into objects that the caller still owns.
const immer = new Immer({ autoFreeze: false });

/** Applies `recipe` to a copy of `todo` and stamps it. A recipe that changes nothing returns `todo` itself. */
export function revise(todo: Todo, now: Date, recipe: (draft: Todo) => void): Todo {
  const next = immer.produce(todo, recipe);
  return next === todo ? todo : { ...next, updatedAt: now.toISOString() };
}
