import { PlanloomError } from '@planloom/core';
import type { Query } from './query.js';
import { snapshot } from './select-todos.js';
import { REPLACE, toRows } from './todo-row.js';

/**
 * Entry `n` takes the schema from version `n` to `n + 1`. Add to the end; never edit one that was released.
 * `body` is the JSON as text: `jsonb` would refuse NUL and half surrogate pairs, and reorder keys.
 */
const MIGRATIONS: readonly (string | ((query: Query) => Promise<void>))[] = [
  `create table planloom_lists (list text primary key, mark bigint not null default 0);
   create table planloom_todos (
     list text not null,
     id bigint not null,
     completed boolean not null,
     rank smallint not null,
     available_at bigint,
     dependencies bigint[] not null,
     body text not null,
     waits_for bigint,
     primary key (list, id)
   );
   create index planloom_todos_available on planloom_todos (list, rank, id, available_at)
     where available_at is not null and waits_for is null;
   create index planloom_todos_waiting on planloom_todos (list, waits_for) where waits_for is not null;
   create index planloom_todos_dependents on planloom_todos using gin (dependencies);
   create table planloom_sessions (
     list text not null,
     session text not null,
     updated_at timestamptz not null,
     primary key (list, session)
   );
   create table planloom_entries (
     list text not null,
     session text not null,
     seq bigint not null,
     body text not null,
     primary key (list, session, seq)
   );
   create table planloom_receipts (token uuid primary key, at timestamptz not null default now());`,
  async (query) => {
    await query(`alter table planloom_todos add parent bigint, add not_before bigint not null default 0;
      drop index planloom_todos_available;
      create index planloom_todos_available on planloom_todos (list, rank, id, available_at, not_before)
        where available_at is not null and waits_for is null;
      create index planloom_todos_parts on planloom_todos (list, parent) where parent is not null;
      create table planloom_history_heads (list text primary key, seq bigint not null);
      create table planloom_history (
        list text not null, seq bigint not null, at bigint not null, body text not null, primary key (list, seq)
      )`);
    // Schema 1 kept these fields without knowing them.
    const select = `select id, body from planloom_todos where list = $1 and body ~ '"(parent|blocker)":'`;
    for (const { list } of await query<{ list: string }>('select distinct list from planloom_todos')) {
      const { todos } = await snapshot(query, list, select);
      if (todos.length > 0) await query(REPLACE, [list, ...toRows(todos)]);
    }
  },
];

async function storedVersion(query: Query): Promise<number> {
  const exists = await query('select from pg_class where relname = $1 and pg_table_is_visible(oid)', [
    'planloom_schema',
  ]);
  const [row] = exists.length > 0 ? await query<{ version: number }>('select version from planloom_schema') : [];
  const version = row?.version ?? 0;
  if (version <= MIGRATIONS.length) return version;
  throw new PlanloomError(
    'newer_format',
    `The database has schema version ${version}; this Planloom knows up to ${MIGRATIONS.length}`,
    {
      hint: 'Upgrade Planloom.',
    },
  );
}

/** Brings the schema up to date, inside the caller's transaction. Clients that start together take turns. */
export async function migrate(query: Query): Promise<void> {
  if ((await storedVersion(query)) === MIGRATIONS.length) return;
  await query("select pg_advisory_xact_lock(hashtext('planloom_schema'))");
  await query('create table if not exists planloom_schema (version integer not null)');
  for (const migration of MIGRATIONS.slice(await storedVersion(query)))
    await (typeof migration === 'string' ? query(migration) : migration(query));
  await query('delete from planloom_schema');
  await query('insert into planloom_schema values ($1)', [MIGRATIONS.length]);
}
