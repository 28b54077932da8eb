// File operations that leave either the old or the new state behind, wherever they are cut short.
import fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { systemCode } from './fs-errors.js';

/** The names that `viaTemporaryFile` makes. Any other file in a list's folder is somebody else's. */
export const TEMPORARY_NAME: RegExp = /^\.[0-9a-z]{8,9}-[0-9a-z]{6,8}\.tmp$/;
export const SET_ASIDE_FOLDER = '.damaged';

/** Makes the folder's entries durable. Windows cannot sync a folder. */
export function syncFolder(folder: string): void {
  if (process.platform === 'win32') return;
  const fd = fs.openSync(folder, 'r');
  try {
    fs.fsyncSync(fd);
  } finally {
    fs.closeSync(fd);
  }
}

export function makeFolder(folder: string): void {
  const first = fs.mkdirSync(folder, { recursive: true });
  if (first === undefined) return;
  for (let made = folder; made.length >= first.length; made = dirname(made)) syncFolder(dirname(made));
}

/** On Windows a virus scanner, an indexer or a reader holds a file for a moment, and a rename over it fails. */
export function retryOnWindows(step: () => void): void {
  for (let pauseMs = 2; ; pauseMs *= 2) {
    try {
      step();
      return;
    } catch (error) {
      const passing = process.platform === 'win32' && ['EPERM', 'EACCES', 'EBUSY'].includes(systemCode(error) ?? '');
      if (!passing || pauseMs > 1024) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pauseMs);
    }
  }
}

function uniqueName(): string {
  return `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 10)}`;
}

/** Writes and syncs a new file. It is made as private as the file at `like`, if there is one, before it has content. */
export function writeSynced(path: string, content: string | Uint8Array, like?: string): void {
  const model = like === undefined ? undefined : fs.statSync(like, { throwIfNoEntry: false });
  const fd = fs.openSync(path, 'wx', model?.mode);
  try {
    if (model && process.getuid?.() === 0) fs.fchownSync(fd, model.uid, model.gid);
    if (model) fs.fchmodSync(fd, model.mode);
    fs.writeFileSync(fd, content);
    fs.fsyncSync(fd);
  } finally {
    fs.closeSync(fd);
  }
}

/** The new file has the mode of the old one, or of `like`. */
export function replaceFile(path: string, content: string | Uint8Array, like: string = path): void {
  const temporary = join(dirname(path), `.${uniqueName()}.tmp`);
  try {
    writeSynced(temporary, content, like);
    retryOnWindows(() => fs.renameSync(temporary, path));
  } catch (error) {
    tidyUp(() => fs.unlinkSync(temporary));
    throw error;
  }
  syncFolder(dirname(path));
}

/** For a step whose failure changes no outcome: what it leaves is removed by the next writer, or by `doctor`. */
export function tidyUp(step: () => void): void {
  try {
    step();
  } catch {}
}

export function removeFile(path: string): void {
  retryOnWindows(() => fs.unlinkSync(path));
  syncFolder(dirname(path));
}

/** Keeps a copy of a damaged file in the folder beside it. */
export function setAside(path: string): void {
  const folder = join(dirname(path), SET_ASIDE_FOLDER);
  makeFolder(folder);
  replaceFile(join(folder, `${basename(path)}.${uniqueName()}`), fs.readFileSync(path), path);
}

/** As `setAside`, for something that cannot be read. */
export function moveAside(path: string): void {
  moveDurably(path, join(dirname(path), SET_ASIDE_FOLDER, `${basename(path)}.${uniqueName()}`));
}

export function moveDurably(from: string, to: string): void {
  makeFolder(dirname(to));
  retryOnWindows(() => fs.renameSync(from, to));
  for (const folder of new Set([dirname(to), dirname(from)])) syncFolder(folder);
}
