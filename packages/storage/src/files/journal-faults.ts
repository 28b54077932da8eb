import fs from 'node:fs';
import { isPlanloomError } from '@planloom/core';
import { replaceFile, SET_ASIDE_FOLDER, setAside } from './durable.js';
import type { Fault } from './faults.js';
import { joinLines, readJournal } from './lines-backward.js';

function rewriteWithoutDamage(path: string): void {
  const whole = [...readJournal(path)].filter((line) => line.is === 'entry');
  setAside(path);
  replaceFile(path, joinLines(whole.map(({ bytes }) => bytes)));
}

/** Checks every line of a journal. */
export function journalFaults(path: string): Fault[] {
  const damage: string[] = [];
  let tornAt: number | undefined;
  try {
    for (const line of readJournal(path)) {
      if (line.is === 'damaged') damage.push(line.error.message);
      if (line.is === 'torn') tornAt = line.offset;
    }
  } catch (error) {
    if (!isPlanloomError(error, 'newer_format')) throw error;
    return [{ kind: 'newer_journal', message: `${path}: ${error.message}`, remedy: 'Upgrade Planloom.' }];
  }

  if (damage.length > 0) {
    const message = `${damage.at(-1)}${damage.length > 1 ? `; ${damage.length - 1} more after it` : ''}`;
    const remedy = `Keep a copy of the journal in ${SET_ASIDE_FOLDER}/, and go on with its whole entries.`;
    return [{ kind: 'damaged_journal', message, remedy, mend: () => rewriteWithoutDamage(path) }];
  }
  if (tornAt === undefined) return [];
  const message = `${path} ends at byte ${tornAt} in a write that was cut short`;
  return [{ kind: 'torn_journal', message, remedy: 'Cut it off.', mend: () => fs.truncateSync(path, tornAt) }];
}
