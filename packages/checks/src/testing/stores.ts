import { randomUUID } from 'node:crypto';
import { postgresStores } from '@planloom/postgres';
import { fileTodoStore, memoryPlanStore, memoryTodoStore } from '@planloom/storage';
import { afterAll, beforeAll } from 'vitest';
import { scratch } from '#scratch';
import type { PostgresServer } from '../support/postgres-server.js';
import { startPostgres } from '../support/postgres-server.js';
import { withoutPostgres } from './postgres.js';

/** A fresh list in each kind of store, by name. The database is started once for the calling file. */
export function everyStore() {
  let server: PostgresServer;
  beforeAll(async () => {
    if (!withoutPostgres) server = await startPostgres();
  });
  afterAll(() => server?.remove());
  const postgres = () => postgresStores(server.url(), randomUUID());
  const local = (todos) => ({ todos, plans: memoryPlanStore(), close: async () => {} });
  return [
    ['memory', (clock) => local(memoryTodoStore({ clock }))],
    ['files', (clock) => local(fileTodoStore(scratch(), { clock }))],
    ...(withoutPostgres ? [] : [['postgres', postgres]]),
  ];
}
