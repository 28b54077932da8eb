import type { PlanStore, TodoStore } from '@planloom/storage';
import { openDatabase, type PostgresOptions } from './database.js';
import { postgresPlanStore } from './plan-store.js';
import { postgresTodoStore } from './todo-store.js';

export interface PostgresStores {
  todos: TodoStore;
  plans: PlanStore;
  close(): Promise<void>;
}

/** Both stores for one list. The first call connects, and creates the tables if they are missing. */
export function postgresStores(url: string, list: string, options?: PostgresOptions): PostgresStores {
  const database = openDatabase(url, options);
  return { todos: postgresTodoStore(database, list), plans: postgresPlanStore(database, list), close: database.close };
}

export type { PostgresOptions };
