import fs from 'node:fs';
import { join } from 'node:path';
import { collectWrites } from '../local/local-transaction.js';
import { readSnapshot } from '../local/read-snapshot.js';
import type { TodoBackend } from '../local/todo-backend.js';
import { isEmptyBatch } from '../local/todo-backend.js';
import { createQueue } from '../queue.js';
import type { Wait } from '../store.js';
import type { TodoStore, TodoTransaction } from '../todo-store.js';
import { LONG_LIST } from '../todo-store.js';
import { claimView, NoViewYet } from './claim-view.js';
import { examineTodoFiles } from './examine-todo-files.js';
import { guarded, storageError, unlessMissing } from './fs-errors.js';
import { historyPath, pruneHistory, readHistory } from './history-file.js';
import { type FileStoreOptions, fileLock, LOCK_FILE } from './lock.js';
import { idOfFile, MARK_FILE, todoFiles } from './todo-files.js';
import { watchFolder } from './watch-folder.js';
import { finishPending, writeBatch } from './write-batch.js';

function isLong(folder: string): boolean {
  const entries = unlessMissing(() => fs.opendirSync(folder, { bufferSize: LONG_LIST }));
  let found = 0;
  try {
    for (let entry = entries?.readSync(); entry && found <= LONG_LIST; entry = entries?.readSync())
      if (idOfFile(entry.name)) found++;
  } finally {
    entries?.closeSync();
  }
  return found > LONG_LIST;
}

/** A list that does not exist yet. Work is tried on it first, so that a refused call creates no folder. */
const NO_LIST: TodoBackend = { ids: () => [], load: () => undefined, mark: () => 0 };

/** One JSON file per todo in `folder`, as pi-todo keeps them. Every answer comes from the files. */
export function fileTodoStore(folder: string, options: FileStoreOptions = {}): TodoStore {
  const { clock = (): Date => new Date() } = options;
  const files = todoFiles(folder);
  const view = claimView(folder);
  const lock = fileLock(join(folder, LOCK_FILE), options.lockTimeoutMs);

  const inOrder = createQueue();
  const withView = async <T>(write: () => Promise<T>, wait: Wait): Promise<T> => {
    for (let { since } = wait; ; since = Date.now()) {
      await view.refresh(false);
      try {
        return await lock(write, { since, signal: wait.signal }).finally(view.done);
      } catch (error) {
        if (!(error instanceof NoViewYet)) throw error;
        await view.build();
      }
    }
  };
  const store: TodoStore = {
    // A writer finishes what a crash cut short, and finds a todo's surroundings without reading every file.
    read: (query, { fresh } = {}) =>
      fresh
        ? store.transact((transaction) => transaction.read(query))
        : guarded(folder, () => readSnapshot(files, query, clock())),
    isLong: () => guarded(folder, () => isLong(folder)),
    async transact<T>(work: (transaction: TodoTransaction) => Promise<T>, wait?: Wait) {
      const isNew = !fs.existsSync(folder);
      if (isNew) {
        const { result, batch } = await collectWrites(NO_LIST, clock, work);
        if (isEmptyBatch(batch)) return result;
      }
      const write = async (): Promise<T> => {
        finishPending(folder);
        await view.refresh(true);
        const { result, batch } = await collectWrites({ ...files, hints: view.hints }, clock, work);
        writeBatch(folder, batch);
        if (isNew) options.onCreate?.();
        return result;
      };
      const since = wait?.since ?? Date.now();
      return guarded(folder, () => inOrder(() => withView(write, { since, signal: wait?.signal })));
    },
    async *history(onDamage) {
      try {
        yield* readHistory(folder, onDamage);
      } catch (error) {
        throw storageError(error, historyPath(folder));
      }
    },
    prune: (before, dryRun) =>
      guarded(folder, () => {
        const found = pruneHistory(folder, before, true);
        if (dryRun || found.bytes === 0) return found;
        return lock(() => {
          finishPending(folder);
          return pruneHistory(folder, before, false);
        });
      }),
    watch: (listener, onTodos) =>
      guarded(folder, () =>
        watchFolder(
          folder,
          (name) => name === MARK_FILE || !!idOfFile(name),
          (name) => (name && onTodos ? onTodos([idOfFile(name) ?? []].flat()) : listener()),
        ),
      ),
    examine: (fix) => guarded(folder, () => examineTodoFiles(folder, fix ? lock : undefined, clock)),
  };
  return store;
}
