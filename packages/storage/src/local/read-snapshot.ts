import { isPlanloomError, isTodoId, reachableFrom, type Todo } from '@planloom/core';
import type { TodoQuery, TodoSnapshot } from '../todo-store.js';
import type { TodoBackend } from './todo-backend.js';

/** Answers a query. Damage becomes a warning, so that it never hides the rest. */
export function readSnapshot(backend: TodoBackend, query: TodoQuery, now: Date): TodoSnapshot {
  const snapshot: TodoSnapshot = { todos: [], highWaterMark: 0, damaged: [], warnings: [], now };
  const warn = (error: unknown): void => {
    if (!isPlanloomError(error, 'damaged')) throw error;
    snapshot.warnings.push(error.message);
  };
  const load = (id: string): Todo | undefined => {
    try {
      const todo = isTodoId(id) ? backend.load(id) : undefined;
      if (todo) snapshot.todos.push(todo);
      return todo;
    } catch (error) {
      warn(error);
      snapshot.damaged.push(id);
      return undefined;
    }
  };

  // The mark comes first: a todo created after this read is then above it, and cannot pass for a deleted one.
  try {
    snapshot.highWaterMark = backend.mark();
  } catch (error) {
    warn(error);
  }

  if (query.kind === 'all' || query.kind === 'dependents') {
    for (const id of Float64Array.from(backend.ids(), Number).sort()) load(String(id));
  } else {
    reachableFrom(query.ids, (id) => {
      const todo = load(id);
      return query.kind === 'upstream' ? todo?.dependencies : undefined;
    });
    snapshot.todos.sort((a, b) => Number(a.id) - Number(b.id));
  }
  if (query.kind === 'dependents') {
    const ids = new Set(query.ids);
    snapshot.todos = snapshot.todos.filter((todo) => todo.dependencies.some((id) => ids.has(id)));
  }
  return snapshot;
}
