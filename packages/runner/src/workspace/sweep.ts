// Takes all out of a working tree that git does not track.

import fs from 'node:fs';
import { join, posix } from 'node:path';
import { removeFolder } from './checkout.js';

/** The names of the tracked files, by folder. */
export type Tracked = Map<string, Set<string>>;

export function untrack(tracked: Tracked, path: string): void {
  tracked.get(path.slice(0, Math.max(0, path.lastIndexOf('/'))))?.delete(posix.basename(path));
}

export function track(tracked: Tracked, path: string): void {
  const cut = path.lastIndexOf('/');
  const folder = path.slice(0, Math.max(0, cut));
  if (!tracked.has(folder)) {
    tracked.set(folder, new Set());
    if (folder) track(tracked, folder.slice(0, folder.lastIndexOf('/') + 1));
  }
  tracked.get(folder)?.add(path.slice(cut + 1));
}

/** git sees only whether a file can be run, and misses any other change of mode within the second that it wrote it. */
const hasMode = (path: string, folderMode: number): boolean => ((fs.lstatSync(path).mode ^ folderMode) & 0o666) === 0;

/**
 * Removes all but the tracked files, and returns whether any is left in `folder`. `git clean` would leave a nested
 * `.git`, a submodule's files and a folder's mode.
 */
export async function sweep(top: string, folder: string, tracked: Tracked, mode: number): Promise<boolean> {
  const names = tracked.get(folder);
  let hasFiles = false;
  fs.chmodSync(join(top, folder), mode);
  for (const entry of fs.readdirSync(join(top, folder), { withFileTypes: true })) {
    const path = folder ? `${folder}/${entry.name}` : entry.name;
    const stays = entry.isDirectory()
      ? tracked.has(path) && (await sweep(top, path, tracked, mode))
      : names?.has(entry.name) && (entry.isSymbolicLink() || hasMode(join(top, path), mode));
    if (stays) hasFiles = true;
    else await removeWhole(join(top, path));
  }
  return hasFiles;
}

export async function removeWhole(path: string): Promise<void> {
  await removeFolder(path);
  // A name that is not UTF-8 cannot be removed by this one, and must not stay unnoticed.
  if (path.includes('\ufffd') || fs.lstatSync(path, { throwIfNoEntry: false }))
    throw new Error(`Cannot remove ${path}`);
}
