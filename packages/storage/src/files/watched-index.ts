import fs from 'node:fs';
import { basename } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { ListIndex } from '../local/list-index.js';
import { readSnapshot } from '../local/read-snapshot.js';
import type { TodoBackend } from '../local/todo-backend.js';
import { tidyUp } from './durable.js';
import { historyPath, idsSince } from './history-file.js';
import { idOfFile, todoFiles } from './todo-files.js';
import { MOST_NOTICES } from './watch-folder.js';

// A process that claims keeps an index of the list, so that it need not read every file, and never does so under the
// lock. It hears of changes from the system and from the history. Nothing of it is stored.

const IDLE_MS = 4 * 3_600_000;

/** Thrown under the lock, for the writer to step out and call `build`. */
export class NoIndexYet extends Error {}

export interface WatchedIndex {
  hints: NonNullable<TodoBackend['hints']>;
  build(): void;
  /** Takes in the changes so far, if there is an index. */
  catchUp(isLocked: boolean): Promise<void>;
  /** Called after each write. An index that nothing watches serves only once. */
  done(): void;
}

export function watchedIndex(folder: string): WatchedIndex {
  const files = todoFiles(folder);
  const statOf = (path: string): fs.Stats | undefined => fs.statSync(path, { throwIfNoEntry: false });
  const inodes = (): (number | undefined)[] => [folder, historyPath(folder)].map((path) => statOf(path)?.ino);
  let state:
    | {
        index: ListIndex;
        inodes: (number | undefined)[];
        historyBytes: number;
        changed: string[];
        watcher?: fs.FSWatcher;
        idle: NodeJS.Timeout;
      }
    | undefined;
  const drop = (): void => {
    state?.watcher?.close();
    clearTimeout(state?.idle);
    state = undefined;
  };
  const index = (): ListIndex => {
    if (!state) throw new NoIndexYet();
    state.idle.refresh();
    return state.index;
  };
  return {
    hints: { partsOf: (id) => index().partsOf(id), candidates: (now) => index().candidates(now) },
    build() {
      if (state) return;
      const changed: string[] = [];
      let watcher: fs.FSWatcher | undefined;
      // Watched before it is read, so that nothing falls in between.
      tidyUp(() => {
        watcher = fs
          .watch(folder, { persistent: false }, (_event, name) => {
            const id = name && idOfFile(name);
            if (name === null || name === basename(folder) || (id && changed.push(id) > MOST_NOTICES)) drop();
          })
          .on('error', drop);
      });
      const known = { inodes: inodes(), historyBytes: statOf(historyPath(folder))?.size ?? 0, changed, watcher };
      state = {
        ...known,
        index: new ListIndex(readSnapshot(files, { kind: 'all' }, new Date())),
        idle: setTimeout(drop, IDLE_MS).unref(),
      };
    },
    async catchUp(isLocked) {
      // The second turn is the first that is sure to follow a look at the system's notices.
      for (let turn = 0; state && turn < 2; turn++) await nextTurn();
      const now = state ? inodes() : [];
      if (state?.inodes.some((inode, at) => inode !== undefined && inode !== now[at])) drop();
      if (!state) return;
      state.inodes = now;
      const { changed, historyBytes } = state;
      // Some systems give notice late. The history does not, but is in step with the files only under the lock.
      const size = isLocked ? (statOf(historyPath(folder))?.size ?? 0) : historyBytes;
      const ids = new Set([...changed.splice(0), ...(size > historyBytes ? idsSince(folder, historyBytes) : [])]);
      state.historyBytes = size;
      // Building anew happens outside the lock.
      if (ids.size > MOST_NOTICES) drop();
      else if (ids.size > 0) state.index.update(ids, readSnapshot(files, { kind: 'ids', ids: [...ids] }, new Date()));
    },
    done: () => void (state?.watcher || drop()),
  };
}
