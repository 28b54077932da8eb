import type { Todo } from '@planloom/core';
import { idTaken, lastId } from '@planloom/core/internal';
import type { Finding, TodoQuery, TodoSnapshot, TodoStore, TodoTransaction } from '@planloom/storage';
import type { Database } from './database.js';
import type { Query } from './query.js';
import { BEST_READY, SELECT, snapshot } from './select-todos.js';
import { ROWS, toRows } from './todo-row.js';

const ROWS_PER_INSERT = 1000;

const INSERT = `insert into planloom_todos
  select $1, id, completed, rank, available_at, dependencies::bigint[], body from ${ROWS}
  on conflict do nothing returning id`;

const REPLACE = `update planloom_todos t
  set (completed, rank, available_at, dependencies, body, waits_for) =
    (given.completed, given.rank, given.available_at, given.dependencies::bigint[], given.body, null)
  from ${ROWS} where t.list = $1 and t.id = ($2::bigint[])[1]`;

/**
 * `waits_for` names one unfinished dependency, which takes a blocked todo out of the index that claims walk. It is
 * only a shortcut, so it may be left empty, but it must never outlast that dependency. Hence the share lock: whoever
 * completes or deletes the dependency has to wait for this transaction, and then sees the row to clear.
 */
function parking(which: string): string {
  const needed = `array(select unnest(dependencies) from planloom_todos where list = $1 and ${which})`;
  // `is true` makes the planner hash the locked ids once, rather than join them again for every row.
  return `with locked as materialized (
      select id from planloom_todos where list = $1 and id = any(${needed}) and not completed for share skip locked)
    update planloom_todos set waits_for = (
      select needed from unnest(dependencies) as needed where (needed in (select id from locked)) is true limit 1)
    where list = $1 and ${which}`;
}
const PARK_THESE = parking('id = any($2::bigint[])');
const PARK_WAITING = parking('waits_for = $2');

export const RAISE_MARK: string = `insert into planloom_lists as l values ($1, $2)
  on conflict (list) do update set mark = greatest(l.mark, excluded.mark)`;

const SPENT_IDS = `select mark as id from planloom_lists where list = $1
  union all (select id from planloom_todos where list = $1 order by id desc limit 1)`;

/** The best ready todo that can be read. */
async function takeBest(
  read: Query,
  list: string,
  locking: string,
  damaged: readonly string[] = [],
): Promise<TodoSnapshot> {
  const best = await snapshot(read, list, `${BEST_READY} ${locking}`, damaged);
  return best.damaged.length === 0 ? best : takeBest(read, list, locking, [...damaged, ...best.damaged]);
}

async function answer(read: Query, list: string, query: TodoQuery): Promise<TodoSnapshot> {
  if (query.kind === 'upstream' && query.towards && query.ids.length > 0) {
    // No path can lead to a todo that nothing depends on, as is usual for a new one.
    const { todos, damaged } = await snapshot(read, list, SELECT.dependents, query.towards);
    if (todos.length + damaged.length === 0) return snapshot(read, list, SELECT.ids, query.ids);
  }
  return snapshot(read, list, SELECT[query.kind], query.kind === 'all' ? undefined : query.ids);
}

/** Claims and edits lock only their own rows. Whatever adds a todo or a dependency also locks the list's row. */
function transaction(read: Query, write: Query, list: string): TodoTransaction {
  let listLock: Promise<unknown> | undefined;
  const lockList = (): Promise<unknown> => {
    listLock ??= read(RAISE_MARK, [list, 0]);
    return listLock;
  };
  const retire = async (id: number): Promise<void> => void (await write(RAISE_MARK, [list, id]));
  const park = async (todos: readonly Todo[]): Promise<void> => {
    const ids = todos.filter((todo) => todo.status === 'open' && todo.dependencies.length > 0).map((todo) => todo.id);
    if (ids.length > 0) await write(PARK_THESE, [list, ids]);
  };

  return {
    async read(query) {
      if (query.kind === 'all' || query.kind === 'upstream') await lockList();
      return answer(read, list, query);
    },
    async take(ids) {
      if (ids !== 'ready') return snapshot(read, list, `${SELECT.ids} for update`, ids);
      const free = await takeBest(read, list, 'for update of t skip locked');
      // A locked todo may only be having its text edited, so wait for it before saying that nothing is ready.
      return free.todos.length > 0 ? free : takeBest(read, list, 'for update of t');
    },
    async nextId() {
      await lockList();
      const rows = await read<{ id: string }>(SPENT_IDS, [list]);
      return (
        lastId(
          0,
          rows.map(({ id }) => id),
        ) + 1
      );
    },
    retire,
    async insert(todos, onProgress) {
      for (let start = 0; start < todos.length; start += ROWS_PER_INSERT) {
        const batch = todos.slice(start, start + ROWS_PER_INSERT);
        const added = new Set((await write<{ id: string }>(INSERT, [list, ...toRows(batch)])).map(({ id }) => id));
        const taken = batch.find(({ id }) => !added.has(id));
        if (taken) throw idTaken(taken.id);
        await park(batch);
        onProgress?.(start + batch.length);
      }
    },
    async replace(todo) {
      await write(REPLACE, [list, ...toRows([todo])]);
      await (todo.status === 'completed' ? write(PARK_WAITING, [list, todo.id]) : park([todo]));
    },
    async remove(id) {
      await retire(Number(id));
      await write('delete from planloom_todos where list = $1 and id = $2', [list, id]);
      await write(PARK_WAITING, [list, id]);
    },
  };
}

export function postgresTodoStore(database: Database, list: string): TodoStore {
  const topic = `todos/${list}`;
  return {
    read: (query) => answer(database.read, list, query),
    transact: (work, wait) => database.transact(topic, (read, write) => work(transaction(read, write, list)), wait),
    watch: (listener) => database.watch(topic, listener),
    examine: async () =>
      (await answer(database.read, list, { kind: 'all' })).warnings.map(
        (message): Finding => ({
          kind: 'damaged_todo',
          message,
          remedy: 'Mend its body in SQL.',
          fixable: false,
          fixed: false,
        }),
      ),
  };
}
