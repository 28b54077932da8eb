// Apart from `parse-todo.ts`, so that a bundle which reads no long lists leaves zod's compiler out.

import * as z from 'zod/mini';
import { parseTodo, storedTodoSchema } from './parse-todo.js';
import type { Todo } from './todo.js';

/** Compiling the schema takes milliseconds, which a shorter list does not earn back. */
const WORTH_COMPILING = 200;

export type TodoParser = (value: unknown) => Todo;

/** The quickest way to do `parseTodo` this many times. */
export function bulkParser(count: number): TodoParser {
  if (count < WORTH_COMPILING) return parseTodo;
  const compiled = z.compile(storedTodoSchema);
  return (value) => compiled.safeParse(value).data ?? parseTodo(value);
}
