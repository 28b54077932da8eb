import { claimTodo, isPlanloomError, PlanloomError, releaseTodo, renewClaim, type Todo } from '@planloom/core';
import type { TodoStore, TodoTransaction } from '@planloom/storage';
import { requireTodo } from './require-todo.js';
import type { Caller } from './write-todos.js';

const CLAIM_ATTEMPTS = 5;

/** Claims todo `id`, or else the best ready one. */
export async function claim(
  store: TodoStore,
  caller: Caller,
  { id, leaseMs }: { id?: string; leaseMs?: number } = {},
): Promise<Todo> {
  const take = async (transaction: TodoTransaction): Promise<Todo> => {
    const taken = await transaction.take(id === undefined ? 'ready' : [id]);
    const todo = id === undefined ? taken.todos[0] : requireTodo(taken, id);
    if (!todo) {
      throw new PlanloomError('nothing_ready', 'No todo is ready to claim', {
        hint: taken.warnings[0] ?? 'The list has no open todo whose dependencies are met.',
      });
    }
    const list = await transaction.read({ kind: 'ids', ids: todo.dependencies });
    const claimed = claimTodo(list, todo, { ...caller, now: taken.now }, leaseMs);
    await transaction.replace(claimed);
    return claimed;
  };
  // A store that locks single todos can see the best one gain a blocker just as it is taken.
  for (let attempt = 1; ; attempt++) {
    try {
      return await store.transact(take);
    } catch (error) {
      if (id !== undefined || !isPlanloomError(error, 'not_ready') || attempt === CLAIM_ATTEMPTS) throw error;
    }
  }
}

function changeOne(store: TodoStore, id: string, next: (todo: Todo, now: Date) => Todo): Promise<Todo> {
  return store.transact(async (transaction) => {
    const taken = await transaction.take([id]);
    const before = requireTodo(taken, id);
    const after = next(before, taken.now);
    if (after !== before) await transaction.replace(after);
    return after;
  });
}

export function renew(store: TodoStore, id: string, caller: Caller, leaseMs?: number): Promise<Todo> {
  return changeOne(store, id, (todo, now) => renewClaim(todo, { ...caller, now }, leaseMs));
}

export function release(store: TodoStore, id: string, caller: Caller): Promise<Todo> {
  return changeOne(store, id, (todo, now) => releaseTodo(todo, { ...caller, now }));
}
