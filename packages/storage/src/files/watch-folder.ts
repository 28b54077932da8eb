import fs from 'node:fs';
import { dirname } from 'node:path';
import { tidyUp } from './durable.js';
import { systemCode, unlessMissing } from './fs-errors.js';

/** How often to see whether the watch is still on the right folder. Replacing a folder above it gives no notice. */
const CHECK_MS = 3000;

function nearestExisting(path: string): string {
  return fs.existsSync(path) || dirname(path) === path ? path : nearestExisting(dirname(path));
}

/**
 * Calls `listener` with the name of a file that `matches` when it changes in `folder`, and without one when any may
 * have. While the folder does not exist, its nearest ancestor is watched instead, so that watching creates nothing.
 */
export function watchFolder(
  folder: string,
  matches: (name: string) => boolean,
  listener: (name?: string) => void,
): () => void {
  let watcher: fs.FSWatcher | undefined;
  let armedOn: number | undefined;
  const inodeNow = (): number | undefined => unlessMissing(() => fs.statSync(nearestExisting(folder)).ino);

  const arm = (): void => {
    watcher?.close();
    armedOn = inodeNow();
    const watched = nearestExisting(folder);
    try {
      watcher = fs.watch(watched, (_event, name) => {
        if (watched === folder && name !== null && matches(name)) listener(name);
        else if (nearestExisting(folder) !== watched || folder.endsWith(name ?? '')) rearm();
      });
      watcher.on('error', rearm);
    } catch (error) {
      if (systemCode(error) !== 'ENOENT') throw error;
    }
    if (nearestExisting(folder) !== watched) arm();
  };
  const rearm = (): void => {
    try {
      arm();
    } catch {
      // The listener's own read reports what is wrong with the folder.
      armedOn = undefined;
    }
    listener();
  };

  arm();
  const check = setInterval(() => tidyUp(() => inodeNow() === armedOn || rearm()), CHECK_MS);
  return () => {
    clearInterval(check);
    watcher?.close();
  };
}
