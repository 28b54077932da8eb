import fs from 'node:fs';
import { join } from 'node:path';
import { localTransaction } from '../local/local-transaction.js';
import { readSnapshot } from '../local/read-snapshot.js';
import type { TodoBackend } from '../local/todo-backend.js';
import type { TodoStore } from '../todo-store.js';
import { examineTodoFiles } from './examine-todo-files.js';
import { guarded } from './fs-errors.js';
import { type FileStoreOptions, fileLock } from './lock.js';
import { idOfFile, MARK_FILE, todoFiles } from './todo-files.js';
import { watchFolder } from './watch-folder.js';

const WANTS_TO_WRITE = Symbol('wants to write');
const stop = (): never => {
  throw WANTS_TO_WRITE;
};

/** A list that does not exist yet. Work is tried on it first, so that a refused call creates no folder. */
const NO_LIST: TodoBackend = {
  ids: () => [],
  load: () => undefined,
  mark: () => 0,
  saveMark: stop,
  add: stop,
  put: stop,
  delete: stop,
};

/** One JSON file per todo in `folder`, as pi-todo keeps them. Nothing is cached between calls. */
export function fileTodoStore(folder: string, options: FileStoreOptions = {}): TodoStore {
  const { clock = (): Date => new Date() } = options;
  const files = todoFiles(folder);
  const lock = fileLock(join(folder, '.lock'), options.lockTimeoutMs);

  return {
    read: (query) => guarded(folder, () => readSnapshot(files, query, clock())),
    async transact(work) {
      if (!fs.existsSync(folder)) {
        try {
          return await work(localTransaction(NO_LIST, clock));
        } catch (error) {
          if (error !== WANTS_TO_WRITE) throw error;
        }
      }
      return lock(() => work(localTransaction(files, clock)));
    },
    watch: (listener) =>
      guarded(folder, () => watchFolder(folder, (name) => name === MARK_FILE || !!idOfFile(name), listener)),
    examine: (fix) => guarded(folder, () => examineTodoFiles(folder, fix ? lock : undefined, clock)),
  };
}
