import {
  type Actor,
  checkNotHeld,
  createTodo,
  isPlanloomError,
  type Todo,
  type TodoInput,
  type TodoPatch,
  type TodoUpdate,
  updateTodo,
} from '@planloom/core';
import type { TodoSnapshot, TodoStore, TodoTransaction } from '@planloom/storage';
import { requireTodo } from './require-todo.js';

/** Who is asking. The store supplies the time. */
export type Caller = Omit<Actor, 'now'>;

const CREATE_ATTEMPTS = 20;

export async function addTodo(store: TodoStore, input: TodoInput): Promise<Todo> {
  const create = async (transaction: TodoTransaction): Promise<Todo> => {
    const id = await transaction.nextId();
    const list = await transaction.read({ kind: 'upstream', ids: input.dependencies ?? [], towards: [String(id)] });
    const todo = createTodo(list, input, { id: String(id), now: list.now });
    await transaction.retire(id);
    await transaction.insert([todo]);
    return todo;
  };
  // pi-todo does not take our lock, so it can get to an id first.
  for (let attempt = 1; ; attempt++) {
    try {
      return await store.transact(create);
    } catch (error) {
      if (!isPlanloomError(error, 'id_taken') || attempt === CREATE_ATTEMPTS) throw error;
    }
  }
}

async function takeAll(transaction: TodoTransaction, ids: readonly string[]): Promise<TodoSnapshot> {
  const taken = await transaction.take(ids);
  return { ...taken, todos: [...new Set(ids)].map((id) => requireTodo(taken, id)) };
}

/** Applies one patch to each todo. If any of them refuses it, none changes. */
export function editTodos(
  store: TodoStore,
  ids: readonly string[],
  patch: TodoPatch,
  caller: Caller = {},
): Promise<TodoUpdate[]> {
  return store.transact(async (transaction) => {
    const taken = await takeAll(transaction, ids);
    const added = patch.addDependencies ?? [];
    const list = added.length > 0 ? await transaction.read({ kind: 'upstream', ids: added, towards: ids }) : taken;
    const updates = taken.todos.map((todo) => updateTodo(list, todo, patch, { ...caller, now: taken.now }));
    for (const { todo, changed } of updates) if (changed.length > 0) await transaction.replace(todo);
    return updates;
  });
}

/** Deletes the todos and returns them. If any of them is missing or held, none is deleted. */
export function deleteTodos(store: TodoStore, ids: readonly string[], caller: Caller = {}): Promise<Todo[]> {
  return store.transact(async (transaction) => {
    const { todos, now } = await takeAll(transaction, ids);
    for (const todo of todos) checkNotHeld(todo, { ...caller, now });
    for (const todo of todos) await transaction.remove(todo.id);
    return todos;
  });
}
