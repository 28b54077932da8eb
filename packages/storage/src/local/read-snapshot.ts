import { isPlanloomError, isTodoId, type Todo } from '@planloom/core';
import type { TodoParser } from '@planloom/core/internal';
import { bulkParser, byId, reachableFrom } from '@planloom/core/internal';
import type { TodoQuery, TodoSnapshot } from '../todo-store.js';
import type { TodoBackend } from './todo-backend.js';

/** Answers a query. Damage becomes a warning, so that it never hides the rest. */
export function readSnapshot(backend: TodoBackend, query: TodoQuery, now: Date): TodoSnapshot {
  const damage: Record<string, string> = {};
  const snapshot: TodoSnapshot = { todos: [], highWaterMark: 0, damaged: [], damage, warnings: [], now };
  const warn = (error: unknown): string => {
    if (!isPlanloomError(error, 'damaged')) throw error;
    snapshot.warnings.push(error.message);
    return error.message;
  };
  const load = (id: string, parse?: TodoParser): Todo | undefined => {
    try {
      const todo = isTodoId(id) ? backend.load(id, parse) : undefined;
      if (todo) snapshot.todos.push(todo);
      return todo;
    } catch (error) {
      damage[id] = warn(error);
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
    const ids = Float64Array.from(backend.ids(), Number).sort();
    const parse = bulkParser(ids.length);
    for (const id of ids) load(String(id), parse);
  } else {
    reachableFrom(query.ids, (id) => {
      const todo = load(id);
      return query.kind === 'upstream' ? todo?.dependencies : undefined;
    });
    snapshot.todos.sort(byId);
  }
  if (query.kind === 'dependents') {
    const ids = new Set(query.ids);
    snapshot.todos = snapshot.todos.filter((todo) => todo.dependencies.some((id) => ids.has(id)));
  }
  return snapshot;
}
