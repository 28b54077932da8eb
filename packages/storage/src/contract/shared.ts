import { expect, vi } from 'vitest';
import type { Store } from '../store.js';

/** Makes an empty place for one test, and returns a function that opens a store on it. */
export type Place<T> = () => (() => T) | Promise<() => T>;

/** Text that tends to break a store: quotes, NUL, half a surrogate pair, line separators, an escape sequence. */
export const AWKWARD_TEXT = `'); drop table x; -- "$1" \\u0000 \u0000 \ud83d \r\n\u2028 \u001b[31m 日本語 😀`;

export async function expectNotified(watched: Store, change: () => Promise<unknown>): Promise<void> {
  const listener = vi.fn();
  const stop = await watched.watch(listener);
  try {
    await change();
    await vi.waitFor(() => expect(listener).toHaveBeenCalled(), { timeout: 10_000 });
  } finally {
    stop();
  }
}
