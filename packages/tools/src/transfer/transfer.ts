// Importing and promoting both bring outside items into a list: once each, with their dependencies.
import { describeIds, PlanloomError, type Todo } from '@planloom/core';
import type { TransferReport } from '@planloom/format';
import type { ImportItem } from '@planloom/format/exchange';
import type { TodoSnapshot, TodoStore } from '@planloom/storage';
import { linkItems } from './link-items.js';

/** A decision, not yet written. */
export interface Transfer {
  report: TransferReport;
  /** Each after its dependencies, so that a run that is cut short leaves none pointing at nothing. */
  todos: Todo[];
  highWaterMark: number;
}

export interface TransferOptions {
  dryRun?: boolean;
  onProgress?: (done: number, total: number) => void;
}

export interface Mapping {
  /** The todo that an earlier run made of this item. */
  find(item: ImportItem): Todo | undefined;
  make(item: ImportItem, id: string, dependencies: string[]): Todo;
}

function make(mapping: Mapping, item: ImportItem, id: string, dependencies: string[]): Todo {
  try {
    return mapping.make(item, id, dependencies);
  } catch (error) {
    const { code, message } = error as PlanloomError;
    throw new PlanloomError(code, `${item.key.slice(0, 60)}: ${message}`, { hint: 'Nothing was written.' });
  }
}

/** A todo that is already there is left alone, so what it lacks is reported. */
function differences(todo: Todo, item: ImportItem, dependencies: readonly string[]): string[] {
  const lacking = dependencies.filter((id) => !todo.dependencies.includes(id));
  const isDone = todo.status === 'completed';
  return [
    isDone !== (item.status === 'completed') &&
      `already there and left ${todo.status}, though the source says ${item.status}`,
    !isDone &&
      lacking.length > 0 &&
      `already there without its dependency on ${describeIds(lacking, 8)}; add it with \`planloom edit --add-dep\``,
  ].filter((note) => note !== false);
}

/** Numbers the items that are not in the list yet from `firstId`, in their own order. */
export function renumber(
  items: readonly ImportItem[],
  firstId: number,
  mapping: Mapping,
  name: (item: ImportItem) => string,
): Transfer {
  const { linked, ordered } = linkItems(items);
  const report: TransferReport = { created: [], existing: [], skipped: [], changed: [] };
  const found = new Map(linked.map(({ item }) => [item.key, mapping.find(item)]));
  let nextId = firstId;
  const ids = new Map([...found].map(([key, todo]) => [key, todo?.id ?? String(nextId++)]));
  const idOf = (key: string): string => ids.get(key) as string;
  for (const { item, changes, dependencies } of linked) {
    const todo = found.get(item.key);
    if (todo) report.existing.push(todo.id);
    for (const change of todo ? differences(todo, item, dependencies.map(idOf)) : changes) {
      report.changed.push(`#${idOf(item.key)} ${name(item)}: ${change}`);
    }
  }
  const todos = ordered
    .filter(({ id }) => Number(idOf(id)) >= firstId)
    .map(({ item, dependencies }) => make(mapping, item, idOf(item.key), dependencies.map(idOf)));
  report.created = todos.toSorted((a, b) => Number(a.id) - Number(b.id));
  report.skipped = items.filter((item) => item.skip).map((item) => `${name(item)}: ${item.skip}`);
  return { report, todos, highWaterMark: todos.length > 0 ? nextId - 1 : 0 };
}

/** Decides and writes as one writer, so that two runs at once cannot both add an item. */
export async function transfer(
  store: TodoStore,
  decide: (list: TodoSnapshot, firstId: number) => Transfer,
  { dryRun, onProgress }: TransferOptions = {},
): Promise<TransferReport> {
  if (dryRun) {
    const list = await store.read({ kind: 'all' });
    const used = [list.todos.at(-1)?.id, list.damaged.at(-1), list.highWaterMark].map((id) => Number(id ?? 0));
    return decide(list, Math.max(...used) + 1).report;
  }
  return store.transact(async (transaction) => {
    const firstId = await transaction.nextId();
    const { report, todos, highWaterMark } = decide(await transaction.read({ kind: 'all' }), firstId);
    if (todos.length > 0) await transaction.insert(todos, (done) => onProgress?.(done, todos.length));
    // The mark goes last: raised first, it would make the todos of a run that is cut short look deleted.
    await transaction.retire(highWaterMark);
    return report;
  });
}
