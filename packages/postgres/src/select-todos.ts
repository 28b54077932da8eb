import { isTodoId } from '@planloom/core';
import { bulkParser, byId } from '@planloom/core/internal';
import type { TodoQuery, TodoSnapshot } from '@planloom/storage';
import { NOW, type Query } from './query.js';

const TODOS = 'select id, body from planloom_todos t where list = $1';
const MARK = 'coalesce((select mark from planloom_lists where list = $1), 0)';

export const SELECT: Record<TodoQuery['kind'], string> = {
  all: TODOS,
  ids: `${TODOS} and id = any($2::bigint[])`,
  dependents: `${TODOS} and dependencies && $2::bigint[]`,
  upstream: `${TODOS} and id = any(array(
    with recursive reached (id) as (
      select unnest($2::bigint[])
      union
      select unnest((select dependencies from planloom_todos where list = $1 and id = reached.id)) from reached
    ) select id from reached))`,
};

/**
 * Restates `readyTodos` from core, so that a claim need not load the list. A property test holds the two equal.
 * Parameter 2 has the ids to pass over.
 */
export const BEST_READY: string = `${TODOS} and waits_for is null and available_at <= (select ${NOW})
  and id <> all($2::bigint[])
  and not exists (
    select from unnest(t.dependencies) as dependency (id)
    where not coalesce(
      (select completed from planloom_todos d where d.list = $1 and d.id = dependency.id),
      dependency.id <= ${MARK}))
  order by rank, id limit 1`;

/** The todos that `select` finds, with the mark and the time, from one statement and so from one instant. */
export async function snapshot(
  query: Query,
  list: string,
  select: string,
  ids?: readonly string[],
): Promise<TodoSnapshot> {
  const rows = await query<{ id: string; body: string | null; now: string }>(
    `with found as materialized (${select})
     select id, body, null::bigint as now from found union all select ${MARK}, null, ${NOW}`,
    ids ? [list, ids.filter(isTodoId)] : [list],
  );
  const damage: Record<string, string> = {};
  const result: TodoSnapshot = { todos: [], highWaterMark: 0, damaged: [], damage, warnings: [], now: new Date(0) };
  const parse = bulkParser(rows.length);
  for (const { id, body, now } of rows.sort(byId)) {
    try {
      if (body === null) Object.assign(result, { highWaterMark: Number(id), now: new Date(Number(now)) });
      else result.todos.push(parse(JSON.parse(body)));
    } catch (error) {
      result.damaged.push(id);
      damage[id] = `Row ${id} of planloom_todos cannot be read: ${(error as Error).message}`;
      result.warnings.push(damage[id]);
    }
  }
  return result;
}
