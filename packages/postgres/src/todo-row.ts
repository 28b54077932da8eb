import { isTodoId, PRIORITIES, priorityOf, type Todo } from '@planloom/core';
import { availableFrom } from '@planloom/core/internal';

/** Stands for a stored dependency that is no todo id: above every mark, so never met. */
const NEVER_MET = String(Number.MAX_SAFE_INTEGER);

/** Reads the arrays of `toRows` from parameters 2 to 7. */
export const ROWS = `unnest($2::bigint[], $3::boolean[], $4::smallint[], $5::bigint[], $6::text[], $7::text[])
  as given (id, completed, rank, available_at, dependencies, body)`;

/** Todos as one array for each column. `body` is the todo; the other columns are derived from it for queries. */
export function toRows(todos: readonly Todo[]): unknown[][] {
  return [
    todos.map((todo) => todo.id),
    todos.map((todo) => todo.status === 'completed'),
    todos.map((todo) => PRIORITIES.indexOf(priorityOf(todo))),
    todos.map((todo) => availableFrom(todo) ?? null),
    todos.map((todo) => `{${todo.dependencies.map((id) => (isTodoId(id) ? id : NEVER_MET)).join()}}`),
    todos.map((todo) => JSON.stringify(todo)),
  ];
}
