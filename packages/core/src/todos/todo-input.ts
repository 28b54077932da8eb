// What may be given for a todo. The agent tools take their arguments from these schemas.

import * as z from 'zod/mini';
import { boundedArray, longText, metadata, noteText, requiredText, shortText, timeText } from '../input/fields.js';
import type { JsonObject } from '../input/json.js';
import { LIMITS } from '../input/limits.js';
import { PRIORITIES } from '../work/work.js';
import type { ShownStatus, Todo } from './todo.js';
import { SHOWN_STATUSES, TODO_STATUSES, todoIdSchema } from './todo.js';

/** The fields that an edit simply sets. */
export const PLAIN_FIELDS = ['subject', 'description', 'priority'] as const;
export type PlainFields = Partial<Pick<Todo, (typeof PLAIN_FIELDS)[number]>>;

export type TodoInput = PlainFields &
  Pick<Todo, 'subject' | 'description'> &
  Partial<Pick<Todo, 'status' | 'dependencies' | 'metadata' | 'parent'>>;

export interface TodoPatch extends PlainFields {
  status?: ShownStatus;
  /** Ids that are already dependencies are ignored. */
  addDependencies?: string[];
  removeDependencies?: string[];
  /** Merged key by key; `null` deletes a key. */
  metadata?: JsonObject;
  /** `null` makes it a todo of its own again. */
  parent?: string | null;
  /** Appended. This, `blocker` and `answer` change nothing when they are blank. */
  note?: string;
  /** From the todo's holder, it also gives the todo back. */
  blocker?: string;
  /** With `blocker`: when it lapses by itself. */
  blockedUntil?: string;
  /** Clears the blocker, and keeps both as a note. */
  answer?: string;
  /** Clears the blocker even if `answer` is blank or absent. The note then says that nothing was approved. */
  clearBlocker?: boolean;
}

/** A schema for each field of `T`. */
export type Shape<T> = {
  [Field in keyof T]-?: undefined extends T[Field]
    ? z.ZodMiniOptional<z.ZodMiniType<Exclude<T[Field], undefined>>>
    : z.ZodMiniType<T[Field]>;
};

const dependencies = z.optional(boundedArray(todoIdSchema, LIMITS.dependencies));
const optionalFields = { metadata: z.optional(metadata), priority: z.optional(z.enum(PRIORITIES)) };

export const todoInputShape: Shape<TodoInput> = {
  subject: requiredText,
  description: longText,
  status: z.optional(z.enum(TODO_STATUSES)),
  dependencies,
  ...optionalFields,
  parent: z.optional(todoIdSchema),
};

/** In the order in which a reply names the changed fields. */
export const todoPatchShape: Shape<TodoPatch> = {
  subject: z.optional(requiredText),
  description: z.optional(longText),
  status: z.optional(z.enum(SHOWN_STATUSES)),
  addDependencies: dependencies,
  // Any text, since another tool may have stored a dependency that is no todo id.
  removeDependencies: z.optional(boundedArray(z.string(), LIMITS.dependencies)),
  ...optionalFields,
  parent: z.optional(z.nullable(todoIdSchema)),
  note: z.optional(noteText),
  blocker: z.optional(shortText),
  blockedUntil: z.optional(timeText),
  answer: z.optional(noteText),
  clearBlocker: z.optional(z.boolean()),
};

export const todoInputSchema: z.ZodMiniType<TodoInput> = z.strictObject(todoInputShape);
export const todoPatchSchema: z.ZodMiniType<TodoPatch> = z.strictObject(todoPatchShape);
