import fs from 'node:fs';
import { dirname } from 'node:path';
import { type JournalEntry, startEntry } from '@planloom/core';
import { syncFolder } from './durable.js';
import { readJournal } from './journal-lines.js';

export interface JournalTail {
  last: JournalEntry;
  /** Where a torn last line starts, if there is one. */
  tornAt?: number;
  /** Whether the last entry lacks its newline, as an editor may leave it. */
  unended: boolean;
}

export function readTail(path: string): JournalTail {
  let tornAt: number | undefined;
  for (const line of readJournal(path)) {
    if (line.is === 'damaged') throw line.error;
    if (line.is === 'entry') return { last: line.entry, tornAt, unended: !line.ended };
    tornAt = line.offset;
  }
  return { last: startEntry(), tornAt, unended: false };
}

/** Cuts off a torn line and appends `entry` durably. The caller holds the lock under which it read `tail`. */
export function appendEntry(path: string, tail: JournalTail, entry: JournalEntry): void {
  if (tail.tornAt !== undefined) fs.truncateSync(path, tail.tornAt);
  const fd = fs.openSync(path, 'a');
  try {
    const { size } = fs.fstatSync(fd);
    if (size === 0) syncFolder(dirname(path));
    try {
      fs.writeFileSync(fd, `${tail.unended ? '\n' : ''}${JSON.stringify(entry)}\n`);
      fs.fdatasyncSync(fd);
    } catch (error) {
      fs.truncateSync(path, size);
      throw error;
    }
  } finally {
    fs.closeSync(fd);
  }
}
