import { type JournalEntry, planProgress } from '@planloom/core';
import { flexible, type Line, span } from '../text/line.js';
import { ago } from './time.js';

/** What an entry changed, in a few words. `parent` is the entry that it was written on top of. */
function story(entry: JournalEntry, parent: JournalEntry | undefined): string {
  if (entry.kind !== 'write' && entry.kind !== 'update')
    return `at ${entry.head === 0 ? 'the empty start' : `entry ${entry.head}`}`;
  const before = new Map(parent?.plan.todos.map((item) => [item.id, item]));
  const changes: string[] = [];
  let added = 0;
  for (const item of entry.plan.todos) {
    const old = before.get(item.id);
    before.delete(item.id);
    if (!old) added++;
    else if (old.status !== item.status) changes.push(`${item.id} ${item.status}`);
    else if (JSON.stringify(old) !== JSON.stringify(item)) changes.push(`${item.id} edited`);
  }
  const counts = [added > 0 && `${added} added`, before.size > 0 && `${before.size} removed`];
  return [...counts, ...changes.slice(0, 6), changes.length > 6 && '…'].filter(Boolean).join(', ') || 'same items';
}

/** One line for each entry, given newest first. A star marks the entry whose items are the current plan. */
export function journalLog(entries: readonly JournalEntry[], now: Date): Line[] {
  const [last] = entries;
  const bySeq = new Map(entries.map((entry) => [entry.seq, entry]));
  const branchWidth = Math.max(0, ...(last?.branches ?? []).map(({ name }) => name.length));
  return entries.map((entry) => {
    const { completed, total } = planProgress(entry.plan.todos);
    return {
      spans: [
        span(
          `${entry.seq === last?.head ? '*' : ' '} ${String(entry.seq).padStart(String(last?.seq).length)} `,
          'active',
        ),
        span(`${entry.branch.padEnd(branchWidth)} `, 'muted'),
        span(`${entry.kind.padEnd(6)} `),
        flexible(story(entry, bySeq.get(entry.parent))),
        span(`  ${completed}/${total} done, ${ago(entry.at, now)}`, 'muted'),
      ],
    };
  });
}
