import fs from 'node:fs';
import { dirname } from 'node:path';
import { type JournalEntry, startEntry } from '@planloom/core';
import { syncFolder } from './durable.js';
import { readJournal } from './lines-backward.js';

export interface Tail<Last> {
  last: Last;
  /** Where a torn last line starts, if there is one. */
  tornAt?: number;
  /** Whether the last entry lacks its newline, as an editor may leave it. */
  unended: boolean;
}

export function readTail(path: string): Tail<JournalEntry> {
  let tornAt: number | undefined;
  for (const line of readJournal(path)) {
    if (line.is === 'damaged') throw line.error;
    if (line.is === 'entry') return { last: line.entry, tornAt, unended: !line.ended };
    tornAt = line.offset;
  }
  return { last: startEntry(), tornAt, unended: false };
}

/** Cuts off a torn line, appends `text` durably and says where. The caller holds the lock under which it read `tail`. */
export function appendLine(path: string, tail: Tail<unknown>, text: string): number {
  if (tail.tornAt !== undefined) fs.truncateSync(path, tail.tornAt);
  const fd = fs.openSync(path, 'a');
  try {
    const { size } = fs.fstatSync(fd);
    if (size === 0) syncFolder(dirname(path));
    try {
      fs.writeFileSync(fd, `${tail.unended ? '\n' : ''}${text}\n`);
      fs.fdatasyncSync(fd);
      return size;
    } catch (error) {
      fs.truncateSync(path, size);
      throw error;
    }
  } finally {
    fs.closeSync(fd);
  }
}
