// What may be given for a todo. The agent tools take their arguments from these schemas.

import * as z from 'zod/mini';
import { boundedArray, longText, metadata, requiredText } from '../input/fields.js';
import type { JsonObject } from '../input/json.js';
import { LIMITS } from '../input/limits.js';
import { PRIORITIES } from '../work/work.js';
import type { Todo, TodoStatus } from './todo.js';
import { TODO_STATUSES, todoIdSchema } from './todo.js';

/** The fields that an edit simply sets. */
export type PlainFields = Partial<Pick<Todo, 'subject' | 'description' | 'priority'>>;

export type TodoInput = PlainFields &
  Pick<Todo, 'subject' | 'description'> &
  Partial<Pick<Todo, 'status' | 'dependencies' | 'metadata'>>;

export interface TodoPatch extends PlainFields {
  status?: TodoStatus;
  /** Ids that are already dependencies are ignored. */
  addDependencies?: string[];
  removeDependencies?: string[];
  /** Merged key by key; `null` deletes a key. */
  metadata?: JsonObject;
}

/** A schema for each field of `T`. */
export type Shape<T> = {
  [Field in keyof T]-?: undefined extends T[Field]
    ? z.ZodMiniOptional<z.ZodMiniType<Exclude<T[Field], undefined>>>
    : z.ZodMiniType<T[Field]>;
};

const dependencies = z.optional(boundedArray(todoIdSchema, LIMITS.dependencies));
const status = z.optional(z.enum(TODO_STATUSES));
const optionalFields = { metadata: z.optional(metadata), priority: z.optional(z.enum(PRIORITIES)) };

export const todoInputShape: Shape<TodoInput> = {
  subject: requiredText,
  description: longText,
  status,
  dependencies,
  ...optionalFields,
};

/** In the order in which a reply names the changed fields. */
export const todoPatchShape: Shape<TodoPatch> = {
  subject: z.optional(requiredText),
  description: z.optional(longText),
  status,
  addDependencies: dependencies,
  // Any text, since another tool may have stored a dependency that is no todo id.
  removeDependencies: z.optional(boundedArray(z.string(), LIMITS.dependencies)),
  ...optionalFields,
};

export const todoInputSchema: z.ZodMiniType<TodoInput> = z.strictObject(todoInputShape);
export const todoPatchSchema: z.ZodMiniType<TodoPatch> = z.strictObject(todoPatchShape);
