import { excerpt } from '../text/safe-text.js';
import type { Actor } from '../todos/claims.js';
import type { Todo, TodoList } from '../todos/todo.js';
import { byId, nextTodoId } from '../todos/todo-list.js';
import { dependencyOrder } from '../work/dependency-graph.js';
import type { Mapping, Transfer } from './decide-transfer.js';
import { decideTransfer, todoFrom } from './decide-transfer.js';
import type { ImportItem, ImportSource } from './import-source.js';
import type { OriginKey } from './origin.js';
import { copyKeys, findCopies, ORIGIN_KEYS, originOfCopy } from './origin.js';

type Export = NonNullable<ImportSource['original']>;

const name = (item: ImportItem): string => `"${excerpt(item.subject)}" (${excerpt(item.key)})`;

function importForeign(list: TodoList, { format, items }: ImportSource, now: Date): Transfer {
  const importedFrom = (item: ImportItem): string => `${format}:${item.identity ?? item.key}`;
  return decideTransfer(list, items, {
    found: findCopies(list.todos, items, (item) => [ORIGIN_KEYS.imported(importedFrom(item))]),
    make: (item, id, dependencies) => todoFrom(item, { importedFrom: importedFrom(item) }, id, dependencies, now),
    name,
  });
}

/** Two lists can each make a todo under one id at one time. Copies differ in subject only after an edit, which shows. */
function isSameTodo(a: Todo, b: Todo, key: OriginKey): boolean {
  if (key === ORIGIN_KEYS.imported(String(a.metadata.importedFrom))) return true;
  return a.createdAt === b.createdAt && (a.subject === b.subject || a.updatedAt !== b.updatedAt);
}

/** Ids can stay when the list holds nothing but part of this export, and has retired none of the ids still to come. */
function keepIds(list: TodoList, original: Export, found: ReadonlyMap<Todo, Todo>): Transfer | undefined {
  const existing = original.todos.filter((todo) => found.get(todo)?.id === todo.id).map((todo) => todo.id);
  const created = original.todos.filter((todo) => !found.has(todo)).sort(byId);
  const isOnlyThis = existing.length === list.todos.length && !list.damaged?.length;
  const isUnique = new Set(original.todos.map((todo) => todo.id)).size === original.todos.length;
  if (!isOnlyThis || !isUnique || created.some((todo) => Number(todo.id) <= list.highWaterMark)) return undefined;
  return {
    report: { created, existing, skipped: [], changed: [] },
    changes: dependencyOrder(created).map((after) => ({ after })),
    highWaterMark: Number(nextTodoId(original)) - 1,
  };
}

/** Our own todos were stored once already, so input limits do not apply and every field comes along. */
function importOwn(list: TodoList, items: readonly ImportItem[], original: Export): Transfer {
  const copies = findCopies(list.todos, original.todos, copyKeys, isSameTodo);
  const kept = keepIds(list, original, copies);
  if (kept) return kept;

  const originals = new Map(items.map((item, at) => [item, original.todos[at] as Todo]));
  const found = new Map<ImportItem, Todo>();
  for (const [item, todo] of originals) if (copies.has(todo)) found.set(item, copies.get(todo) as Todo);
  const make: Mapping['make'] = (item, id, dependencies) => {
    const todo = originals.get(item) as Todo;
    return { ...todo, id, dependencies, metadata: { ...todo.metadata, ...originOfCopy(todo) } };
  };
  const moved = decideTransfer(list, items, { found, make, name });
  if (moved.changes.length > 0)
    moved.report.changed.unshift(
      `The list has used ids of its own, so the todos are numbered from #${nextTodoId(list)}`,
    );
  return moved;
}

/** Adds the tasks of `source` that `list`, which must be whole, does not have yet. */
export function decideImport(list: TodoList, source: ImportSource, { now }: Actor): Transfer {
  const { original, items, ignored } = source;
  const transfer = original ? importOwn(list, items, original) : importForeign(list, source, now);
  return { ...transfer, report: { ...transfer.report, skipped: [...transfer.report.skipped, ...ignored] } };
}
