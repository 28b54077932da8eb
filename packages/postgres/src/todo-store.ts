import { PlanloomError } from '@planloom/core';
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
  set (completed, rank, available_at, dependencies, body) =
    (given.completed, given.rank, given.available_at, given.dependencies::bigint[], given.body)
  from ${ROWS} where t.list = $1 and t.id = ($2::bigint[])[1]`;

const RAISE_MARK = `insert into planloom_lists as l values ($1, $2)
  on conflict (list) do update set mark = greatest(l.mark, excluded.mark)`;

function answer(read: Query, list: string, query: TodoQuery): Promise<TodoSnapshot> {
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

  return {
    async read(query) {
      if (query.kind === 'all' || query.kind === 'upstream') await lockList();
      return answer(read, list, query);
    },
    async take(ids) {
      if (ids !== 'ready') return snapshot(read, list, `${SELECT.ids} order by id for update`, ids);
      const free = await snapshot(read, list, `${BEST_READY} for update of t skip locked`);
      // A locked todo may only be having its text edited, so wait for it before saying that nothing is ready.
      return free.todos.length > 0 ? free : snapshot(read, list, `${BEST_READY} for update of t`);
    },
    async nextId() {
      await lockList();
      const [row] = await read<{ id: string }>(
        'select greatest(mark, (select max(id) from planloom_todos where list = $1)) + 1 as id from planloom_lists where list = $1',
        [list],
      );
      return Number(row?.id);
    },
    retire,
    async insert(todos, onProgress) {
      for (let start = 0; start < todos.length; start += ROWS_PER_INSERT) {
        const batch = todos.slice(start, start + ROWS_PER_INSERT);
        const added = new Set((await write<{ id: string }>(INSERT, [list, ...toRows(batch)])).map(({ id }) => id));
        const taken = batch.find(({ id }) => !added.has(id));
        if (taken) throw new PlanloomError('id_taken', `Todo #${taken.id} already exists`);
        onProgress?.(start + batch.length);
      }
    },
    replace: async (todo) => void (await write(REPLACE, [list, ...toRows([todo])])),
    async remove(id) {
      await retire(Number(id));
      await write('delete from planloom_todos where list = $1 and id = $2', [list, id]);
    },
  };
}

export function postgresTodoStore(database: Database, list: string): TodoStore {
  const topic = `todos/${list}`;
  return {
    read: (query) => answer(database.read, list, query),
    transact: (work) => database.transact(topic, (read, write) => work(transaction(read, write, list))),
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
