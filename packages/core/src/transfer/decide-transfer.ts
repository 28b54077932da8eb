// Importing and promoting both bring outside items into a list: once each, with their dependencies.

import { PlanloomError } from '../errors.js';
import { parseInput } from '../input/parse-input.js';
import { buildTodo } from '../todos/create-todo.js';
import type { Todo, TodoList } from '../todos/todo.js';
import { describeIds } from '../todos/todo.js';
import { todoInputSchema } from '../todos/todo-input.js';
import type { Decision } from '../todos/todo-list.js';
import { byId, nextTodoId } from '../todos/todo-list.js';
import type { ImportItem } from './import-source.js';
import { linkItems } from './link-items.js';
import type { CopyOrigin } from './origin.js';

/** What an import or a promotion did. */
export interface TransferReport {
  /** In id order. */
  created: Todo[];
  /** Ids of the todos that an earlier run made, which were left as they are. */
  existing: string[];
  skipped: string[];
  /** What did not carry over as it was. */
  changed: string[];
}

/** Each new todo comes after its dependencies, so that a reader never meets one that points at nothing. */
export interface Transfer extends Decision {
  report: TransferReport;
}

export interface Mapping {
  /** The todos that earlier runs made of the items. */
  found: ReadonlyMap<ImportItem, Todo>;
  make(item: ImportItem, id: string, dependencies: string[]): Todo;
  /** The id for each item that is not found, asked in the items' order. By default the list's next. */
  newId?(item: ImportItem): string;
  /** What the report calls an item. */
  name(item: ImportItem): string;
}

/** The todo for an item from outside, checked as any new todo is. */
export function todoFrom(item: ImportItem, origin: CopyOrigin, id: string, dependencies: string[], now: Date): Todo {
  const { subject, description, status, priority } = item;
  const input = { subject, description, status, priority, dependencies, metadata: { ...item.metadata, ...origin } };
  try {
    const todo = buildTodo(id, parseInput(todoInputSchema, input), now);
    return { ...todo, createdAt: item.createdAt ?? todo.createdAt, updatedAt: item.updatedAt ?? todo.updatedAt };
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

/** Adds the items that are not in `list` yet. */
export function decideTransfer(list: TodoList, items: readonly ImportItem[], mapping: Mapping): Transfer {
  const { linked, ordered } = linkItems(items);
  const report: TransferReport = { created: [], existing: [], skipped: [], changed: [] };
  let nextId = Number(nextTodoId(list));
  const { found, make, name, newId = (): string => String(nextId++) } = mapping;
  const ids = new Map(linked.map(({ item }) => [item.key, found.get(item)?.id ?? newId(item)]));
  const idOf = (key: string): string => ids.get(key) as string;
  for (const { item, changes, dependencies } of linked) {
    const todo = found.get(item);
    if (todo) report.existing.push(todo.id);
    for (const change of todo ? differences(todo, item, dependencies.map(idOf)) : changes) {
      report.changed.push(`#${idOf(item.key)} ${name(item)}: ${change}`);
    }
  }
  const todos = ordered
    .filter(({ item }) => !found.has(item))
    .map(({ item, dependencies }) => make(item, idOf(item.key), dependencies.map(idOf)));
  report.created = todos.toSorted(byId);
  report.skipped = items.filter((item) => item.skip).map((item) => `${name(item)}: ${item.skip}`);
  return { report, changes: todos.map((after) => ({ after })) };
}
