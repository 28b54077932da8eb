import type { JournalEntry } from './journal-entry.js';

/**
 * Returns a function that says whether an entry outlives a prune: any since `before`, and those that a branch stands
 * at. A session whose `last` entry is older keeps none.
 */
export function outlivesPrune(last: JournalEntry, before: Date): (entry: Pick<JournalEntry, 'seq' | 'at'>) => boolean {
  const isOld = ({ at }: { at: string }): boolean => Date.parse(at) < before.getTime();
  return (entry) => !isOld(last) && (!isOld(entry) || last.branches.some(({ head }) => head === entry.seq));
}
