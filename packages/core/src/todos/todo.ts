import * as z from 'zod/mini';
import { PlanloomError } from '../errors.js';
import { jsonObject } from '../input/fields.js';
import { isJsonObject, type JsonObject } from '../input/json.js';
import { parseInput } from '../input/parse-input.js';
import { PRIORITIES, type Priority } from '../work/work.js';

export const TODO_STATUSES = ['open', 'in_progress', 'completed'] as const;
export type TodoStatus = (typeof TODO_STATUSES)[number];

/** A lease on a todo. `expiresAt` is ISO 8601. */
export interface Claim {
  owner: string;
  expiresAt: string;
}

/** A project todo, as its JSON file holds it. Fields that other tools added travel with it. */
export interface Todo {
  /** A positive integer. */
  id: string;
  subject: string;
  description: string;
  status: TodoStatus;
  createdAt: string;
  updatedAt: string;
  /** Ids of the todos that block this one. */
  dependencies: string[];
  metadata: JsonObject;
  priority?: Priority;
  claim?: Claim;
}

/** A list, or a part of one that includes the todos that a rule asks about. */
export interface TodoList {
  /** In id order. */
  todos: readonly Todo[];
  /** The highest id ever assigned. A missing todo at or below it was deleted. */
  highWaterMark: number;
  /** Ids of the todos that exist but cannot be read. */
  damaged?: readonly string[];
}

/** Whether `id` is a positive integer that a JavaScript number holds exactly. */
export function isTodoId(id: string): boolean {
  return /^[1-9]\d{0,14}$/.test(id);
}

export const todoIdSchema: z.ZodMiniType<string> = z.custom<string>((id) => typeof id === 'string' && isTodoId(id), {
  error: 'a todo id: a positive integer such as "3"',
});

const UNKNOWN_TIME = new Date(0).toISOString();

/** People who edit a file write `3` as readily as `"3"`. */
const storedId = z.union([z.string(), z.pipe(z.int(), z.transform(String))], { error: 'a todo id' });

let todoSchema: z.ZodMiniType<Todo> = z.looseObject({
  id: storedId,
  subject: z.string(),
  description: z._default(z.string(), ''),
  status: z._default(z.enum(TODO_STATUSES), 'open'),
  createdAt: z._default(z.string(), UNKNOWN_TIME),
  updatedAt: z._default(z.string(), UNKNOWN_TIME),
  dependencies: z._default(z.array(storedId), () => []),
  metadata: z._default(jsonObject, () => ({})),
  priority: z.optional(z.enum(PRIORITIES)),
  claim: z.optional(
    z.looseObject({
      owner: z.string(),
      expiresAt: z.string().check(z.refine((time) => !Number.isNaN(Date.parse(time)), { error: 'an ISO 8601 time' })),
    }),
  ),
});

const OPTIONAL_FIELDS = ['description', 'dependencies', 'metadata', 'priority', 'claim'];

/** Compiling the schema takes milliseconds, which only a long list earns back. */
let parsesUntilCompiled = 200;

/**
 * Checks a stored todo, or throws `invalid_input` with the field's path after `root`. Input limits do not apply,
 * absent or `null` fields get their defaults, and unknown fields are kept.
 */
export function parseTodo(value: unknown, ...root: PropertyKey[]): Todo {
  if (parsesUntilCompiled-- === 0) todoSchema = z.compile(todoSchema);
  const nulls = isJsonObject(value) ? OPTIONAL_FIELDS.filter((field) => value[field] === null) : [];
  if (nulls.length === 0) return parseInput(todoSchema, value, ...root);
  const given = Object.entries(value as JsonObject).filter(([field]) => !nulls.includes(field));
  return parseInput(todoSchema, Object.fromEntries(given), ...root);
}

export function todoNotFound(id: string): PlanloomError {
  return new PlanloomError('not_found', `Todo #${id} not found`);
}

/** `#2, #4`. With `most`, the rest of a longer list becomes a count. */
export function describeIds(ids: readonly string[], most: number = ids.length): string {
  const shown = ids.slice(0, most).map((id) => `#${id}`);
  return shown.join(', ') + (ids.length > most ? ` and ${ids.length - most} more` : '');
}
