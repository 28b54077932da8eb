// Importing and promoting both bring outside items into a list: once each, with their dependencies.

import * as z from 'zod/mini';
import { PlanloomError } from '../errors.js';
import { boundedArray, noteText, shortText } from '../input/fields.js';
import { LIMITS } from '../input/limits.js';
import { parseInput } from '../input/parse-input.js';
import { buildTodo } from '../todos/create-todo.js';
import { parentOf, setBlocker, statusOf } from '../todos/own-fields.js';
import type { Todo, TodoList } from '../todos/todo.js';
import { describeIds } from '../todos/todo.js';
import { todoInputSchema } from '../todos/todo-input.js';
import type { Decision } from '../todos/todo-list.js';
import { byId, nextTodoId } from '../todos/todo-list.js';
import { waitGraph } from '../todos/wait-graph.js';
import { dependencyOrder } from '../work/dependency-graph.js';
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

/** The id that an item gets, and those that it points at. */
export type Place = Pick<Todo, 'id' | 'dependencies' | 'parent'>;

export interface Mapping {
  /** The todos that earlier runs made of the items. */
  found: ReadonlyMap<ImportItem, Todo>;
  make(item: ImportItem, place: Place): Todo;
  /** The id for each item that is not found, asked in the items' order. By default the list's next. */
  newId?(item: ImportItem): string;
  /** What the report calls an item. */
  name(item: ImportItem): string;
}

const NOTES = boundedArray(z.object({ at: z.string(), by: z.string(), text: noteText }), LIMITS.notes);

/** The todo for an item from outside, checked as any new todo is. */
export function todoFrom(item: ImportItem, origin: CopyOrigin, { id, ...links }: Place, now: Date): Todo {
  const { subject, description, status, priority, notes = [] } = item;
  const input = { subject, description, status, priority, ...links, metadata: { ...item.metadata, ...origin } };
  try {
    const todo = buildTodo(id, parseInput(todoInputSchema, input), now);
    if (notes.length > 0) todo.notes = parseInput(NOTES, notes, 'notes');
    if (item.blocker && status !== 'completed')
      setBlocker(todo, parseInput(shortText, item.blocker, 'blocker'), item.blockedUntil);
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
      `already there and left ${statusOf(todo)}, though the source says ${item.status}`,
    !isDone &&
      lacking.length > 0 &&
      `already there without its dependency on ${describeIds(lacking, 8)}; add it with \`planloom edit --add-dep\``,
  ].filter((note) => note !== false);
}

/** A new subtask can close a cycle with links that were made in the list since. It then comes in without its parent. */
function dropCyclesThroughList(list: TodoList, created: Todo[], report: TransferReport): void {
  const fresh = new Map(created.map((todo) => [todo.id, todo]));
  for (let isClean = false; !isClean && created.some(parentOf); ) {
    isClean = true;
    dependencyOrder(waitGraph([...list.todos, ...created]), (_node, _next, path) => {
      const todo = path()
        .map((id) => fresh.get(id))
        .find((each) => each?.parent);
      if (!todo) return;
      report.changed.push(`#${todo.id}: dropped its parent #${todo.parent} (it closes a cycle)`);
      delete todo.parent;
      isClean = false;
    });
  }
}

/** Adds the items that are not in `list` yet. */
export function decideTransfer(list: TodoList, items: readonly ImportItem[], mapping: Mapping): Transfer {
  const linked = linkItems(items);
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
  const todos = linked
    .filter(({ item }) => !found.has(item))
    .map(({ id, item, dependencies, parent }) =>
      make(item, { id: idOf(id), dependencies: dependencies.map(idOf), ...(parent && { parent: idOf(parent) }) }),
    );
  report.created = todos.toSorted(byId);
  report.skipped = items.filter((item) => item.skip).map((item) => `${name(item)}: ${item.skip}`);
  const changes = dependencyOrder(todos).map((after) => ({ after }));
  if (found.size > 0) dropCyclesThroughList(list, todos, report);
  return { report, changes };
}
