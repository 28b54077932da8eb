import * as z from 'zod/mini';
import { boundedArray, metadata } from '../input/fields.js';
import { type JsonObject, sameJson } from '../input/json.js';
import { LIMITS } from '../input/limits.js';
import { parseInput } from '../input/parse-input.js';
import { priorityOf } from '../work/work.js';
import { checkNewDependencies } from './check-dependencies.js';
import { type Actor, checkNotHeld } from './claims.js';
import { claimState } from './readiness.js';
import { revise } from './revise.js';
import type { Todo, TodoList } from './todo.js';
import type { PlainFields, TodoPatch } from './todo-input.js';
import { todoPatchSchema, todoPatchShape } from './todo-input.js';

export interface TodoUpdate {
  /** The same object as before when nothing changed. */
  todo: Todo;
  changed: (keyof TodoPatch)[];
}

const PATCH_FIELDS = Object.keys(todoPatchShape) as (keyof TodoPatch)[];

function mergeMetadata(current: JsonObject, patch: JsonObject): JsonObject {
  const merged = new Map(Object.entries(current));
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) merged.delete(key);
    else if (value !== undefined) merged.set(key, value);
  }
  const result = Object.fromEntries(merged);
  // Stored metadata past the limit may stay or shrink, but not grow.
  if (JSON.stringify(result).length > JSON.stringify(current).length) parseInput(metadata, result, 'metadata');
  return result;
}

/** Applies the fields of `input` that differ. `list` needs to hold the added dependencies and whatever they depend on. */
export function updateTodo(list: TodoList, todo: Todo, input: TodoPatch, actor: Actor): TodoUpdate {
  const { status, addDependencies, removeDependencies, metadata, ...plain } = parseInput(todoPatchSchema, input);
  const current = { ...todo, priority: priorityOf(todo) };
  const set = Object.entries(plain).filter(
    ([field, value]) => value !== undefined && !sameJson(value, current[field as keyof PlainFields]),
  );
  const changed = new Set(set.map(([field]) => field));

  const next = revise(todo, actor.now, (draft) => {
    Object.assign(draft, Object.fromEntries(set));

    const merged = metadata && mergeMetadata(todo.metadata, metadata);
    if (merged && !sameJson(merged, todo.metadata)) {
      draft.metadata = merged;
      changed.add('metadata');
    }

    // Under an expired claim a todo is up for the taking, so starting it is a change.
    if (status && (status !== todo.status || claimState(todo, actor.now) === 'expired')) {
      checkNotHeld(todo, actor);
      draft.status = status;
      delete draft.claim;
      changed.add('status');
    }

    const removed = new Set(removeDependencies);
    const kept = todo.dependencies.filter((id) => !removed.has(id));
    const added = [...new Set(addDependencies)].filter((id) => !kept.includes(id));
    if (kept.length < todo.dependencies.length) {
      draft.dependencies = kept;
      changed.add('removeDependencies');
    }
    if (added.length > 0) {
      draft.dependencies = parseInput(
        boundedArray(z.string(), LIMITS.dependencies),
        [...kept, ...added],
        'dependencies',
      );
      checkNewDependencies(list, todo.id, added);
      changed.add('addDependencies');
    }
  });
  return { todo: next, changed: PATCH_FIELDS.filter((field) => changed.has(field)) };
}
