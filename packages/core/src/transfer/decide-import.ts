import type { Actor } from '../todos/claims.js';
import { readyTodos } from '../todos/readiness.js';
import type { Todo, TodoList } from '../todos/todo.js';
import { applyDecision, changedId } from '../todos/todo-list.js';
import type { Transfer } from './decide-transfer.js';
import { decideTransfer, todoFrom, withRemarks } from './decide-transfer.js';
import { importExport, wasMoved } from './import-export.js';
import type { ImportItem, ImportSource } from './import-source.js';
import { itemName, listAsSource } from './import-source.js';
import type { OriginKey } from './origin.js';
import { findCopies, ORIGIN_KEYS } from './origin.js';

/** A parent that is in progress without a claim could never be claimed for its last check. */
function withOpenParents(items: readonly ImportItem[]): ImportItem[] {
  const parents = new Set(
    items.filter(({ skip, status }) => !skip && status !== 'completed').map(({ parent }) => parent),
  );
  return items.map((item) =>
    item.status === 'in_progress' && parents.has(item.key) ? { ...item, status: 'open' } : item,
  );
}

function importForeign(
  list: TodoList,
  { format, items: given }: ImportSource,
  actor: Actor,
  update: boolean,
): Transfer {
  const items = withOpenParents(given);
  const importedFrom = (item: ImportItem): string => `${format}:${item.identity ?? item.key}`;
  const keysFor = (item: ImportItem): OriginKey[] => [
    ...(item.alias ? [ORIGIN_KEYS.imported(item.alias), ORIGIN_KEYS.first(item.alias)] : []),
    ORIGIN_KEYS.imported(importedFrom(item)),
  ];
  const agrees = (item: ImportItem, todo: Todo): boolean =>
    todo.metadata.importedFrom !== undefined || todo.subject === item.subject;
  return decideTransfer(list, items, {
    found: findCopies(list.todos, items, keysFor, agrees),
    make: (item, place) => todoFrom(item, { importedFrom: importedFrom(item) }, place, actor.now),
    name: itemName,
    refresh: { actor, links: true, outcomes: update },
  });
}

/** Adds what `list`, which must be whole, lacks of `source`. With `update`, it also ends what the source has ended. */
export function decideImport(list: TodoList, source: ImportSource, actor: Actor, update = false): Transfer {
  const { original, items, ignored, remarks = ignored.map((text) => ({ text, kind: text })) } = source;
  const transfer = original
    ? importExport(list, items, original, actor, update)
    : importForeign(list, source, actor, update);
  const { report } = transfer;
  const ours = new Set([...report.existing, ...report.created.map(({ id }) => id)]);
  const ready = readyTodos(applyDecision(list, transfer), actor.now).flatMap(({ id }) => (ours.has(id) ? [id] : []));
  return withRemarks(
    { ...transfer, report: { ...report, ready } },
    { skipped: [...transfer.remarks.skipped, ...remarks] },
  );
}

/** Imports a whole list. A todo that both have from an earlier move is taken from the one that changed it last. */
export function decideMerge(list: TodoList, source: TodoList, actor: Actor): Transfer {
  const transfer = decideImport(list, listAsSource(source), actor);
  const changed = new Set(transfer.changes.map(changedId));
  const here = new Map(list.todos.map((todo) => [todo.id, todo]));
  const edits = source.todos.flatMap((after) => {
    const before = here.get(after.id);
    return before && !changed.has(after.id) && wasMoved(after, before) && after.updatedAt > before.updatedAt
      ? [{ before, after }]
      : [];
  });
  const updated = [...(transfer.report.updated ?? []), ...edits.map(changedId)];
  return withRemarks(
    { ...transfer, changes: [...transfer.changes, ...edits], report: { ...transfer.report, updated } },
    { changed: transfer.remarks.changed.filter(({ id = '' }) => !updated.includes(id)) },
  );
}
