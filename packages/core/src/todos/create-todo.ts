import * as z from 'zod/mini';
import { boundedArray, longText, metadata, requiredText } from '../input/fields.js';
import { LIMITS } from '../input/limits.js';
import { parseInput } from '../input/parse-input.js';
import { PRIORITIES } from '../work/work.js';
import { checkNewDependencies } from './check-dependencies.js';
import { TODO_STATUSES, type Todo, type TodoList, todoIdSchema } from './todo.js';

export type TodoInput = Pick<Todo, 'subject' | 'description'> &
  Partial<Pick<Todo, 'status' | 'dependencies' | 'metadata' | 'priority'>>;

export const todoInputSchema: z.ZodMiniType<TodoInput> = z.strictObject({
  subject: requiredText,
  description: longText,
  status: z.optional(z.enum(TODO_STATUSES)),
  dependencies: z.optional(boundedArray(todoIdSchema, LIMITS.dependencies)),
  metadata: z.optional(metadata),
  priority: z.optional(z.enum(PRIORITIES)),
});

/** A todo with its defaults filled in. `input` is taken as checked; `createTodo` is the checked way. */
export function buildTodo(id: string, input: TodoInput, now: Date): Todo {
  const { subject, description, status = 'open', dependencies = [], metadata = {}, priority } = input;
  const time = now.toISOString();
  return {
    id,
    subject,
    description,
    status,
    createdAt: time,
    updatedAt: time,
    dependencies: [...new Set(dependencies)],
    metadata,
    ...(priority && { priority }),
  };
}

/** Makes todo `id`. `list` needs to hold the new dependencies and whatever they depend on. */
export function createTodo(list: TodoList, input: TodoInput, { id, now }: { id: string; now: Date }): Todo {
  const todo = buildTodo(parseInput(todoIdSchema, id, 'id'), parseInput(todoInputSchema, input), now);
  checkNewDependencies(list, id, todo.dependencies);
  return todo;
}
