import type { Actor } from '../todos/claims.js';
import type { TodoList } from '../todos/todo.js';
import type { Transfer } from './decide-transfer.js';
import { decideTransfer, todoFrom } from './decide-transfer.js';
import { importExport } from './import-export.js';
import type { ImportItem, ImportSource } from './import-source.js';
import { itemName } from './import-source.js';
import { findCopies, ORIGIN_KEYS } from './origin.js';

function importForeign(list: TodoList, { format, items }: ImportSource, now: Date): Transfer {
  const importedFrom = (item: ImportItem): string => `${format}:${item.identity ?? item.key}`;
  return decideTransfer(list, items, {
    found: findCopies(list.todos, items, (item) => [ORIGIN_KEYS.imported(importedFrom(item))]),
    make: (item, place) => todoFrom(item, { importedFrom: importedFrom(item) }, place, now),
    name: itemName,
  });
}

/** Adds the tasks of `source` that `list`, which must be whole, does not have yet. */
export function decideImport(list: TodoList, source: ImportSource, { now }: Actor): Transfer {
  const { original, items, ignored } = source;
  const transfer = original ? importExport(list, items, original, now) : importForeign(list, source, now);
  return { ...transfer, report: { ...transfer.report, skipped: [...transfer.report.skipped, ...ignored] } };
}
