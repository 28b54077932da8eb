import type { Actor } from '../todos/claims.js';
import { readyTodos } from '../todos/readiness.js';
import type { TodoList } from '../todos/todo.js';
import { applyDecision, changedId } from '../todos/todo-list.js';
import type { Transfer } from './decide-transfer.js';
import { withRemarks } from './decide-transfer.js';
import { importExport, wasMoved } from './import-export.js';
import type { ImportMode } from './import-foreign.js';
import { importForeign } from './import-foreign.js';
import type { ImportSource } from './import-source.js';
import { listAsSource } from './import-source.js';

/** Adds what `list`, which must be whole, lacks of `source`. */
export function decideImport(list: TodoList, source: ImportSource, actor: Actor, mode: ImportMode = {}): Transfer {
  const { original, items, ignored, remarks = ignored.map((text) => ({ text, kind: text })) } = source;
  const transfer = original
    ? importExport(list, items, original, actor, !!(mode.update || mode.sync))
    : importForeign(list, source, actor, mode);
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
