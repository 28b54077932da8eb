import * as z from 'zod/mini';
import { jsonObject, timeText } from '../input/fields.js';
import { isJsonObject, type JsonObject } from '../input/json.js';
import { parseInput } from '../input/parse-input.js';
import { wordFor } from '../input/spelling.js';
import { PRIORITIES } from '../work/work.js';
import { TODO_STATUSES, type Todo, todoIdSchema } from './todo.js';

const UNKNOWN_TIME = new Date(0).toISOString();

/** People who edit a file write `3` as readily as `"3"`. */
const storedId = z.union([z.string(), z.pipe(z.int(), z.transform(String))], { error: 'a todo id' });

export const storedTodoSchema: z.ZodMiniType<Todo> = z.looseObject({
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
      expiresAt: timeText,
    }),
  ),
});

const KNOWN_FIELDS = Object.keys((storedTodoSchema as unknown as z.ZodMiniObject).shape);

/** Undoes what a hand edit does to a field without changing its meaning. */
function tidy(todo: JsonObject): JsonObject {
  const given = Object.entries(todo).filter(([field, value]) => value !== null || !KNOWN_FIELDS.includes(field));
  const tidied = Object.fromEntries(given);
  for (const [field, words] of [
    ['status', TODO_STATUSES],
    ['priority', PRIORITIES],
  ] as const) {
    if (tidied[field] === '') delete tidied[field];
    else if (field in tidied) tidied[field] = wordFor(tidied[field], words);
  }
  return tidied;
}

/**
 * Checks a stored todo, or throws `invalid_input` with the field's path after `root`. Input limits do not apply,
 * absent or `null` fields get their defaults, and unknown fields are kept.
 */
export function parseTodo(value: unknown, ...root: PropertyKey[]): Todo {
  return (
    storedTodoSchema.safeParse(value).data ??
    parseInput(storedTodoSchema, isJsonObject(value) ? tidy(value) : value, ...root)
  );
}

/** Checks the `todos` of a saved list, ids included. */
export function parseTodos(values: readonly unknown[]): Todo[] {
  return values.map((value, at) => {
    const todo = parseTodo(value, 'todos', at);
    parseInput(todoIdSchema, todo.id, 'todos', at, 'id');
    return todo;
  });
}
