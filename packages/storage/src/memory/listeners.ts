import type { Store } from '../store.js';

export function createListeners(): { watch: Store['watch']; notify(): void } {
  const listeners = new Set<{ call: () => void }>();
  return {
    async watch(call) {
      const listener = { call };
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    notify() {
      for (const { call } of listeners) queueMicrotask(call);
    },
  };
}
