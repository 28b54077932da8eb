import { PlanloomError } from '@planloom/core';
import type { Store } from './store.js';
import type { TodoStore } from './todo-store.js';

type Extras = Required<Pick<Store, 'examine' | 'prune'>>;
type TodoExtras = Extras & Required<Pick<TodoStore, 'isLong' | 'history'>>;

/** The optional methods of a store, with what stands in for each where the store was written without it. */
export function withDefaults(store: TodoStore): TodoExtras;
export function withDefaults(store: Store): Extras;
export function withDefaults(store: Store & Partial<TodoExtras>): TodoExtras {
  return {
    examine: async (fix) => (await store.examine?.(fix)) ?? [],
    prune: async (before, dryRun) => (await store.prune?.(before, dryRun)) ?? { entries: 0, bytes: 0 },
    isLong: async () => (await store.isLong?.()) ?? false,
    history(onDamage) {
      if (!store.history) throw new PlanloomError('no_history', 'This store keeps no history');
      return store.history(onDamage);
    },
  };
}
