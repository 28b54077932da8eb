import { buildTodo, dependencyOrder, parseInput, type Todo, todoInputSchema } from '@planloom/core';
import { excerpt, type TransferReport } from '@planloom/format';
import type { ImportItem, ImportSource } from '@planloom/format/exchange';
import type { TodoSnapshot, TodoStore } from '@planloom/storage';
import { type Mapping, renumber, type Transfer, type TransferOptions, transfer } from './transfer.js';

function identityOf(source: ImportSource, item: ImportItem): string {
  return `${source.format}:${item.identity ?? item.key}`;
}

function foreignMapping(source: ImportSource, list: TodoSnapshot): Mapping {
  const imported = new Map(list.todos.map((todo) => [todo.metadata.importedFrom, todo]));
  return {
    find: (item) => imported.get(identityOf(source, item)),
    make(item, id, dependencies) {
      const { subject, description, status, priority } = item;
      const metadata = { ...item.metadata, importedFrom: identityOf(source, item) };
      const input = parseInput(todoInputSchema, { subject, description, status, priority, dependencies, metadata });
      const todo = buildTodo(id, input, list.now);
      return { ...todo, createdAt: item.createdAt ?? todo.createdAt, updatedAt: item.updatedAt ?? todo.updatedAt };
    },
  };
}

/** Our own todos were stored once already, so input limits do not apply and every field comes along. */
function ownMapping(source: ImportSource, originals: readonly Todo[], list: TodoSnapshot): Mapping {
  const byKey = new Map(source.items.map((item, at) => [item.key, originals[at] as Todo]));
  const copied = new Map(list.todos.map((todo) => [todo.metadata.copiedFrom, todo]));
  const byId = new Map(list.todos.map((todo) => [todo.id, todo]));
  const originalOf = (item: ImportItem): Todo => byKey.get(item.key) as Todo;
  // Subjects can differ only if one side was edited, which shows in its time.
  const isSame = (a: Todo, b: Todo | undefined): b is Todo =>
    a.createdAt === b?.createdAt && (a.subject === b.subject || a.updatedAt !== b.updatedAt);
  return {
    find(item) {
      const original = originalOf(item);
      return [copied.get(identityOf(source, item)), byId.get(original.id)].find((todo) => isSame(original, todo));
    },
    make: (item, id, dependencies) => ({
      ...originalOf(item),
      id,
      dependencies,
      metadata: { ...item.metadata, copiedFrom: identityOf(source, item) },
    }),
  };
}

/** Ids can stay when the list holds nothing but part of this export, and has retired none of the ids still to come. */
function keepIds(
  source: ImportSource,
  original: NonNullable<ImportSource['original']>,
  list: TodoSnapshot,
  mapping: Mapping,
): Transfer | undefined {
  const found = source.items.map(mapping.find);
  const existing = original.todos.filter((todo, at) => found[at]?.id === todo.id).map((todo) => todo.id);
  const created = original.todos.filter((_, at) => !found[at]).sort((a, b) => Number(a.id) - Number(b.id));
  const isOnlyThis = existing.length === list.todos.length && list.damaged.length === 0;
  const isUnique = new Set(original.todos.map((todo) => todo.id)).size === original.todos.length;
  if (!isOnlyThis || !isUnique || created.some((todo) => Number(todo.id) <= list.highWaterMark)) return undefined;
  return {
    report: { created, existing, skipped: [], changed: [] },
    todos: dependencyOrder(created),
    highWaterMark: original.todos.reduce((mark, todo) => Math.max(mark, Number(todo.id)), original.highWaterMark),
  };
}

/** Adds the tasks of `source` that the list does not have yet. Everything is checked before anything is written. */
export async function importTodos(
  store: TodoStore,
  source: ImportSource,
  options?: TransferOptions,
): Promise<TransferReport> {
  const name = (item: ImportItem): string => `"${excerpt(item.subject)}" (${excerpt(item.key)})`;
  const report = await transfer(
    store,
    (list, firstId) => {
      const { original, items } = source;
      if (!original) return renumber(items, firstId, foreignMapping(source, list), name);
      const mapping = ownMapping(source, original.todos, list);
      const kept = keepIds(source, original, list, mapping);
      if (kept) return kept;
      const moved = renumber(items, firstId, mapping, name);
      if (moved.todos.length > 0)
        moved.report.changed.unshift(`The list has used ids of its own, so the todos are numbered from #${firstId}`);
      return moved;
    },
    options,
  );
  return { ...report, skipped: [...report.skipped, ...source.ignored] };
}
