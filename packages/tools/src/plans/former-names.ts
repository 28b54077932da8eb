import type { JournalEntry } from '@planloom/core';
import { openItems } from '@planloom/core';
import type { History } from '@planloom/storage';

/**
 * What each unfinished item was called before an `update` renamed it, by id. A `write` that gives an id other
 * content ends the search for that id, since it may as well be other work.
 */
export async function formerNames(history: History): Promise<Map<string, string[]>> {
  const names = new Map<string, string[]>();
  const followed = new Map<string, string>();
  let later: JournalEntry | undefined;
  let wanted: number | undefined;
  for await (const entry of history()) {
    wanted ??= entry.head;
    if (entry.seq > wanted) continue;
    if (!later) for (const { id, content } of openItems(entry.plan.todos)) followed.set(id, content);
    const contents = new Map(entry.plan.todos.map(({ id, content }) => [id, content]));
    for (const [id, content] of followed) {
      const earlier = contents.get(id);
      if (earlier === content) continue;
      if (earlier === undefined || later?.kind !== 'update') followed.delete(id);
      else {
        followed.set(id, earlier);
        names.set(id, [...(names.get(id) ?? []), earlier]);
      }
    }
    if (followed.size === 0) break;
    [later, wanted] = [entry, entry.parent];
  }
  return names;
}
