// Where a list has been moved to. It is kept beside the lists, so it belongs to this machine and travels with no clone.

import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { PlanloomError } from '@planloom/core';
import { makeFolder, moveDurably, removeFile, replaceFile } from '../files/durable.js';
import { guarded, unlessMissing } from '../files/fs-errors.js';
import { readText } from '../files/read-text.js';
import type { ListLocation } from './locate-list.js';

export interface ShareRecord {
  /** `git+<remote or URL>`, or a PostgreSQL URL. It never holds a password. */
  store: string;
  /** The list's name there. */
  name: string;
  ref?: string;
  /** The folder whose git settings know the remote. */
  repository?: string;
  /** A move that has begun. Until it is whole, the local list is the one in use. */
  pending?: boolean;
}

function pathOf({ todosDir, id }: ListLocation): string {
  return join(todosDir, '../../shared', id, 'share.json');
}

export function isShared(location: ListLocation): boolean {
  return fs.existsSync(pathOf(location));
}

export function readShareRecord(location: ListLocation): ShareRecord | undefined {
  if (!isShared(location)) return undefined;
  const path = pathOf(location);
  try {
    const record = JSON.parse(readText(path) ?? '');
    if (record?.version > 1) throw new Error(`it has format version ${record.version}`);
    if (typeof record?.store !== 'string' || typeof record.name !== 'string')
      throw new Error('expected a store and a name');
    return record;
  } catch (cause) {
    throw new PlanloomError('damaged', `${path} cannot be read: ${(cause as Error).message}`, {
      hint: 'Delete it, and run `planloom share` again.',
    });
  }
}

export function writeShareRecord(location: ListLocation, record: ShareRecord | undefined): Promise<void> {
  const path = pathOf(location);
  return guarded(path, () => {
    if (!record) return unlessMissing(() => removeFile(path));
    makeFolder(dirname(path));
    return replaceFile(path, JSON.stringify({ version: 1, ...record }, null, 2));
  });
}

/** Moves a list's todo files out of the way, if it has any, and says where to. */
export function keepLocalListAside(location: ListLocation): Promise<string | undefined> {
  return guarded(location.todosDir, () => {
    if (!fs.existsSync(location.todosDir)) return undefined;
    const kept = join(dirname(pathOf(location)), `todos-${new Date().toISOString().replace(/\W/g, '')}`);
    moveDurably(location.todosDir, kept);
    return kept;
  });
}
