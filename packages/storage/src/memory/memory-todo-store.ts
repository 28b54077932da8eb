import type { Todo } from '@planloom/core';
import { localTransaction } from '../local/local-transaction.js';
import { readSnapshot } from '../local/read-snapshot.js';
import type { TodoBackend } from '../local/todo-backend.js';
import { createQueue } from '../queue.js';
import type { TodoStore } from '../todo-store.js';
import { createListeners } from './listeners.js';

/** A list that lasts as long as the process, for tests and embedding. */
export function memoryTodoStore({ clock = (): Date => new Date() }: { clock?: () => Date } = {}): TodoStore {
  const stored = new Map<string, string>();
  const { watch, notify } = createListeners();
  const queue = createQueue();
  let mark = 0;

  const put = (todo: Todo): void => {
    stored.set(todo.id, JSON.stringify(todo));
    notify();
  };
  const backend: TodoBackend = {
    ids: () => [...stored.keys()],
    load: (id) => JSON.parse(stored.get(id) ?? 'null') ?? undefined,
    mark: () => mark,
    saveMark(value) {
      mark = value;
    },
    add(todos, onProgress) {
      for (const [index, todo] of todos.entries()) {
        if (stored.has(todo.id)) return todo.id;
        put(todo);
        onProgress?.(index + 1);
      }
      return undefined;
    },
    put,
    delete(id) {
      stored.delete(id);
      notify();
    },
  };

  return {
    read: async (query) => readSnapshot(backend, query, clock()),
    transact: (work) => queue(() => work(localTransaction(backend, clock))),
    watch,
  };
}
