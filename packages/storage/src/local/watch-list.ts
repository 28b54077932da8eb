import type { TodoStore } from '../todo-store.js';
import { LiveView } from './live-view.js';

/** A view that `store` keeps informed. `onChange` is the time to refresh it. */
export async function watchList(store: TodoStore, onChange: () => void): Promise<{ view: LiveView; stop(): void }> {
  const view = new LiveView();
  const changed = (ids?: readonly string[]): void => {
    view.invalidate(ids);
    onChange();
  };
  return { view, stop: await store.watch(() => changed(), changed) };
}
