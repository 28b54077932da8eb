import * as z from 'zod/mini';
import { boundedArray, longText, metadata, requiredText } from '../input/fields.js';
import { type JsonObject, sameJson } from '../input/json.js';
import { LIMITS } from '../input/limits.js';
import { parseInput } from '../input/parse-input.js';
import { PRIORITIES, priorityOf } from '../work/work.js';
import { checkNewDependencies } from './check-dependencies.js';
import { type Actor, checkNotHeld } from './claims.js';
import { revise } from './revise.js';
import { TODO_STATUSES, type Todo, type TodoList, todoIdSchema } from './todo.js';

export interface TodoPatch extends Partial<Pick<Todo, 'subject' | 'description' | 'status' | 'priority'>> {
  /** Ids that are already dependencies are ignored. */
  addDependencies?: string[];
  removeDependencies?: string[];
  /** Merged key by key; `null` deletes a key. */
  metadata?: JsonObject;
}

export interface TodoUpdate {
  /** The same object as before when nothing changed. */
  todo: Todo;
  changed: (keyof TodoPatch)[];
}

const dependencies = boundedArray(todoIdSchema, LIMITS.dependencies);

export const todoPatchSchema: z.ZodMiniType<TodoPatch> = z.strictObject({
  subject: z.optional(requiredText),
  description: z.optional(longText),
  status: z.optional(z.enum(TODO_STATUSES)),
  addDependencies: z.optional(dependencies),
  // Any text, since another tool may have stored a dependency that is no todo id.
  removeDependencies: z.optional(boundedArray(z.string(), LIMITS.dependencies)),
  metadata: z.optional(metadata),
  priority: z.optional(z.enum(PRIORITIES)),
});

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
  const patch = parseInput(todoPatchSchema, input);
  const { subject = todo.subject, description = todo.description, status = todo.status } = patch;
  const { priority = priorityOf(todo) } = patch;
  const removed = new Set(patch.removeDependencies);
  const kept = todo.dependencies.filter((id) => !removed.has(id));
  const added = [...new Set(patch.addDependencies)].filter((id) => !kept.includes(id));
  const merged = patch.metadata ? mergeMetadata(todo.metadata, patch.metadata) : todo.metadata;

  const differs: Record<keyof TodoPatch, boolean> = {
    subject: subject !== todo.subject,
    description: description !== todo.description,
    status: status !== todo.status,
    addDependencies: added.length > 0,
    removeDependencies: kept.length < todo.dependencies.length,
    metadata: merged !== todo.metadata && !sameJson(merged, todo.metadata),
    priority: priority !== priorityOf(todo),
  };
  if (differs.status) checkNotHeld(todo, actor);
  if (differs.addDependencies) {
    parseInput(boundedArray(z.string(), LIMITS.dependencies), [...kept, ...added], 'dependencies');
    checkNewDependencies(list, todo.id, added);
  }

  const next = revise(todo, actor.now, (draft) => {
    Object.assign(draft, { subject, description, status });
    if (differs.status) delete draft.claim;
    if (differs.addDependencies || differs.removeDependencies) draft.dependencies = [...kept, ...added];
    if (differs.metadata) draft.metadata = merged;
    if (differs.priority) draft.priority = priority;
  });
  return { todo: next, changed: (Object.keys(differs) as (keyof TodoPatch)[]).filter((field) => differs[field]) };
}
