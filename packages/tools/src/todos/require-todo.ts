import { PlanloomError, type Todo, todoNotFound } from '@planloom/core';
import type { TodoSnapshot } from '@planloom/storage';

/** Todo `id` from a snapshot that was asked for it. */
export function requireTodo(snapshot: TodoSnapshot, id: string): Todo {
  const todo = snapshot.todos.find((candidate) => candidate.id === id);
  if (todo) return todo;
  if (!snapshot.damaged.includes(id)) throw todoNotFound(id);
  const reason = snapshot.warnings.find((warning) => warning.includes(`${id}.json`)) ?? snapshot.warnings[0];
  throw new PlanloomError('damaged', `Todo #${id} is damaged. ${reason}`, {
    hint: 'Mend it by hand, or run `planloom doctor --fix`.',
  });
}
