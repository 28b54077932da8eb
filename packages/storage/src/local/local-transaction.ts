import { PlanloomError, readyTodos } from '@planloom/core';
import type { TodoTransaction } from '../todo-store.js';
import { readSnapshot } from './read-snapshot.js';
import { highestId, type TodoBackend } from './todo-backend.js';

/** A transaction for a writer that has the whole list to itself. */
export function localTransaction(backend: TodoBackend, clock: () => Date): TodoTransaction {
  const retire = async (id: number): Promise<void> => {
    if (backend.mark() < id) backend.saveMark(id);
  };
  return {
    read: async (query) => readSnapshot(backend, query, clock()),
    async take(ids) {
      if (ids !== 'ready') return readSnapshot(backend, { kind: 'ids', ids }, clock());
      const all = readSnapshot(backend, { kind: 'all' }, clock());
      return { ...all, todos: readyTodos(all, all.now).slice(0, 1) };
    },
    nextId: async () => Math.max(backend.mark(), highestId(backend.ids())) + 1,
    retire,
    async insert(todos, onProgress) {
      const taken = backend.add(todos, onProgress);
      if (taken) throw new PlanloomError('id_taken', `Todo #${taken} already exists`);
    },
    replace: async (todo) => backend.put(todo),
    async remove(id) {
      await retire(Number(id));
      backend.delete(id);
    },
  };
}
