import * as z from 'zod/mini';
import { PlanloomError } from '../errors.js';
import { parseInput } from '../input/parse-input.js';
import { parseTodos } from './parse-todo.js';
import type { Todo, TodoList } from './todo.js';
import { todoNotFound } from './todo.js';

/** One todo before and after a change. A new todo has no `before`, and a deleted one no `after`. */
export interface TodoChange {
  before?: Todo;
  /** The same object as `before` when nothing changes. */
  after?: Todo;
}

/** What is to happen to a list. Nothing has happened until it is applied or committed. */
export interface Decision<Change extends TodoChange = TodoChange> {
  changes: Change[];
  /** Retires the ids up to this one, beside those of the todos that the changes name. */
  highWaterMark?: number;
  /** The entry of the history that this reverts. */
  undoes?: number;
}

export function changedId({ before, after }: TodoChange): string {
  return ((after ?? before) as Todo).id;
}

export function byId(a: Pick<Todo, 'id'>, b: Pick<Todo, 'id'>): number {
  return Number(a.id) - Number(b.id);
}

/** The highest id that is spent: the mark, or one of `ids` if the mark has fallen behind. */
export function lastId(mark: number, ids: Iterable<string>): number {
  let last = mark;
  for (const id of ids) last = Math.max(last, Number(id));
  return last;
}

/** The id that the next new todo gets. One that was ever assigned is never given again. */
export function nextTodoId({ todos, highWaterMark, damaged = [] }: TodoList): string {
  return String(lastId(highWaterMark, [...todos.map((todo) => todo.id), ...damaged]) + 1);
}

/** Todo `id`. Throws `not_found` or `damaged`. */
export function requireTodo(list: TodoList, id: string): Todo {
  return requireTodos(list, [id])[0] as Todo;
}

/** The todos with these ids, each once, in the order given. Throws `not_found` or `damaged`. */
export function requireTodos({ todos, damaged, damage }: TodoList, ids: readonly string[]): Todo[] {
  const found = new Map<string, Todo | undefined>(ids.map((id) => [id, undefined]));
  for (const todo of todos) if (found.has(todo.id)) found.set(todo.id, todo);
  return [...found].map(([id, todo]) => {
    if (todo) return todo;
    if (!damaged?.includes(id)) throw todoNotFound(id);
    throw new PlanloomError('damaged', `Todo #${id} is damaged. ${damage?.[id] ?? ''}`.trim(), {
      hint: 'Mend it by hand, or run `planloom doctor --fix`.',
    });
  });
}

/** The list after `decision`, with its todos added, replaced and removed, and its mark raised. */
export function applyDecision(list: TodoList, { changes, highWaterMark = 0 }: Decision): TodoList {
  const todos = new Map(list.todos.map((todo) => [todo.id, todo]));
  for (const change of changes) {
    const id = changedId(change);
    if (!change.before && todos.has(id)) throw idTaken(id);
    if (change.after) todos.set(id, change.after);
    else todos.delete(id);
  }
  const mark = lastId(Math.max(list.highWaterMark, highWaterMark), changes.map(changedId));
  return { ...list, todos: [...todos.values()].sort(byId), highWaterMark: mark };
}

export function idTaken(id: string): PlanloomError {
  return new PlanloomError('id_taken', `Todo #${id} already exists`);
}

const listSchema = z.object({ todos: z.array(z.unknown()), highWaterMark: z.optional(z.int()) });

/** Checks a list that was saved as JSON, or that `planloom export` printed. With no argument, an empty list. */
export function loadList(saved: unknown = { todos: [] }): TodoList {
  const stored = parseInput(listSchema, saved);
  const todos = parseTodos(stored.todos).sort(byId);
  const repeated = todos.find(({ id }, at) => id === todos[at - 1]?.id);
  if (repeated) throw new PlanloomError('duplicate_id', `Two todos have the id "${repeated.id}"`);
  const ids = todos.map((todo) => todo.id);
  return { todos, highWaterMark: lastId(stored.highWaterMark ?? 0, ids) };
}
