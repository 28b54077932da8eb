import type { Todo } from '@planloom/core';

/** The plain reads and writes under the file store and the in-memory store. */
export interface TodoBackend {
  /** In no particular order. */
  ids(): string[];
  /** Throws `damaged` for a todo that exists but cannot be read. */
  load(id: string): Todo | undefined;
  /** Throws `damaged` when the mark cannot be read. */
  mark(): number;
  saveMark(mark: number): void;
  /** Stops at the first todo whose id is taken, and returns that id. */
  add(todos: readonly Todo[], onProgress?: (done: number) => void): string | undefined;
  put(todo: Todo): void;
  delete(id: string): void;
}

export function highestId(ids: Iterable<string>): number {
  let highest = 0;
  for (const id of ids) highest = Math.max(highest, Number(id));
  return highest;
}
