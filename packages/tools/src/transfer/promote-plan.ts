import { buildTodo, isGeneratedId, isJsonObject, openItems, type PlanItem, type Todo } from '@planloom/core';
import { excerpt, type TransferReport } from '@planloom/format';
import type { ImportItem } from '@planloom/format/exchange';
import type { TodoStore } from '@planloom/storage';
import { type Mapping, renumber, transfer } from './transfer.js';

/** Every todo starts open: one in progress without a claim could never be claimed. */
function toItems(plan: readonly PlanItem[], session: string): ImportItem[] {
  const completed = new Set(plan.filter((item) => item.status === 'completed').map((item) => item.id));
  return openItems(plan).map(({ id, content, priority, phase, blocker, dependencies = [] }) => ({
    key: id,
    subject: content,
    // `get_todo` does not show metadata, so whoever takes the todo reads these here.
    description: [phase && `Phase: ${phase}`, blocker && `Blocker: ${blocker}`].filter(Boolean).join('\n'),
    status: 'open',
    priority: priority === 'medium' ? undefined : priority,
    dependsOn: dependencies.filter((dependency) => !completed.has(dependency)),
    metadata: { ...(phase && { phase }), ...(blocker && { blocker }), promotedFrom: { session, id, content } },
    changes: [],
  }));
}

/**
 * An item was promoted before if a todo came from the same text, in this session or still unfinished, or from the
 * same generated id. An id that a model chose proves nothing alone: its next plan will have an item `1` again.
 */
function finder(todos: readonly Todo[], items: readonly ImportItem[], session: string): Mapping['find'] {
  const candidates = new Map<string, Todo[]>();
  const offer = (todo: Todo, ...key: unknown[]): void => {
    candidates.set(JSON.stringify(key), [...(candidates.get(JSON.stringify(key)) ?? []), todo]);
  };
  for (const todo of todos) {
    const from = todo.metadata.promotedFrom;
    if (!isJsonObject(from)) continue;
    if (from.session === session) offer(todo, from.id, isGeneratedId(String(from.id)) ? null : from.content);
    if (from.session === session || todo.status !== 'completed') offer(todo, from.content);
  }

  const found = new Map<ImportItem, Todo>();
  const used = new Set<Todo>();
  const byId = (item: ImportItem): unknown[] => [item.key, isGeneratedId(item.key) ? null : item.subject];
  for (const keyOf of [byId, (item: ImportItem) => [item.subject]]) {
    for (const item of items.filter((candidate) => !found.has(candidate))) {
      const todo = candidates.get(JSON.stringify(keyOf(item)))?.find((candidate) => !used.has(candidate));
      if (!todo) continue;
      found.set(item, todo);
      used.add(todo);
    }
  }
  return (item) => found.get(item);
}

/** Copies a plan's unfinished items into project todos. Repeating it adds nothing twice, and the plan stays as it is. */
export function promotePlan(store: TodoStore, plan: readonly PlanItem[], session: string): Promise<TransferReport> {
  const items = toItems(plan, session);
  return transfer(store, (list, firstId) =>
    renumber(
      items,
      firstId,
      {
        find: finder(list.todos, items, session),
        make: (item, id, dependencies) => buildTodo(id, { ...item, dependencies }, list.now),
      },
      (item) => `"${excerpt(item.subject)}"`,
    ),
  );
}
