import { readyTodos, type Todo, type TodoStatus } from '@planloom/core';
import { byId, requireTodo } from '@planloom/core/internal';
import type { TodoRelations, TodoView } from '@planloom/format';
import { viewIn } from '@planloom/format/internal';
import type { TodoSnapshot, TodoStore } from '@planloom/storage';

export interface TodoFilter {
  status?: TodoStatus;
  /** Any of these. */
  statuses?: readonly TodoStatus[];
  /** Only the todos that can be claimed now or, when false, all of them. */
  ready?: boolean;
  /** Only ids above this one. */
  after?: string;
  /** Words that must all occur in the subject or description, in any letter case. */
  search?: string;
}

export async function getTodo(store: TodoStore, id: string): Promise<Todo> {
  return requireTodo(await store.read({ kind: 'ids', ids: [id] }), id);
}

function searchable(text: string): string {
  return text.normalize('NFKC').toLowerCase();
}

/** The todos that pass `filter`: in id order or, with `best`, in the order that they would be claimed. */
export async function listTodos(
  store: TodoStore,
  { status, statuses = status && [status], ready, after, search }: TodoFilter = {},
  order: 'id' | 'best' = 'id',
): Promise<Required<TodoView> & { list: TodoSnapshot }> {
  const list = await store.read({ kind: 'all' });
  let todos = ready ? readyTodos(list, list.now) : list.todos;
  if (ready && order === 'id') todos.sort(byId);
  if (statuses) todos = todos.filter((todo) => statuses.includes(todo.status));
  if (after) todos = todos.filter((todo) => Number(todo.id) > Number(after));
  if (search) {
    const words = searchable(search).split(/\s+/);
    todos = todos.filter((todo) => {
      const text = searchable(`${todo.subject}\n${todo.description}`);
      return words.every((word) => text.includes(word));
    });
  }
  return { ...viewIn(list, todos), list };
}

/** Reads the dependencies of `todos`, which is all that it takes to say how they stand. */
export async function viewOf(store: TodoStore, todos: Todo[]): Promise<Required<TodoView>> {
  return viewIn(await store.read({ kind: 'ids', ids: todos.flatMap((todo) => todo.dependencies) }), todos);
}

/** What `todo` depends on and what depends on it. In a long list, the latter is left out unless `always`. */
export async function relationsOf(store: TodoStore, todo: Todo, always = false): Promise<TodoRelations> {
  const direct = await store.read({ kind: 'ids', ids: todo.dependencies });
  const dependencies = { ...(await viewOf(store, [todo, ...direct.todos])), todos: direct.todos };
  if (!always && (await store.isLong?.())) return { dependencies };
  const { todos } = await store.read({ kind: 'dependents', ids: [todo.id] });
  return { dependencies, dependents: await viewOf(store, todos) };
}

/** The unfinished todos that depend on any of `ids` and that nothing blocks now. */
export async function unblockedBy(store: TodoStore, ids: readonly string[]): Promise<TodoView> {
  const { todos } = await store.read({ kind: 'dependents', ids });
  const view = await viewOf(store, todos);
  return { ...view, todos: todos.filter((todo) => todo.status !== 'completed' && view.blockers(todo).length === 0) };
}
