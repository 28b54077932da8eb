import { parseInput } from '../input/parse-input.js';
import { checkLinks } from './check-links.js';
import type { Todo, TodoList } from './todo.js';
import { todoIdSchema } from './todo.js';
import type { TodoInput } from './todo-input.js';
import { todoInputSchema, todoInputShape } from './todo-input.js';
import { idTaken } from './todo-list.js';

/** A todo with its defaults filled in. `input` is taken as checked; `createTodo` is the checked way. */
export function buildTodo(id: string, input: TodoInput, now: Date): Todo {
  const { subject, description, status = 'open', dependencies = [], metadata = {}, ...others } = input;
  const time = now.toISOString();
  const given = Object.entries(others).filter(([field, value]) => value !== undefined && field in todoInputShape);
  return {
    id,
    subject,
    description,
    status,
    createdAt: time,
    updatedAt: time,
    dependencies: [...new Set(dependencies)],
    metadata,
    ...Object.fromEntries(given),
  };
}

/** Makes todo `id`, which must be free. `list` needs to hold its dependencies and parent, and all that they lead to. */
export function createTodo(list: TodoList, input: TodoInput, { id, now }: { id: string; now: Date }): Todo {
  const todo = buildTodo(parseInput(todoIdSchema, id, 'id'), parseInput(todoInputSchema, input), now);
  if (list.todos.some((other) => other.id === id) || list.damaged?.includes(id)) throw idTaken(id);
  checkLinks(list, [{ after: todo }]);
  return todo;
}
