import type { Todo, TodoList } from '@planloom/core';
import { PlanloomError, PRIORITIES, parentOf, priorityOf, readyTodos, standingIn } from '@planloom/core';
import { blockerInForce, byId, isAvailable, reachableFrom, sameJson } from '@planloom/core/internal';
import { readSnapshot } from './read-snapshot.js';
import type { TodoBackend } from './todo-backend.js';

/** By then every claim and every date has run out, so only other todos and unanswered questions hold a todo up. */
const END_OF_TIME = new Date(8.64e15);

/** Only what bears on readiness. */
function outline({ id, status, priority, dependencies, parent, blocker, blockedUntil, claim }: Todo): Todo {
  return { id, status, priority, dependencies, parent, blocker, blockedUntil, claim } as Todo;
}

/** Lower goes first, and then the lower id. It must stay the same for a todo that has not changed. */
type Rank = (todo: Todo) => number;

function placeOf(sorted: readonly Todo[], todo: Todo, order: (a: Todo, b: Todo) => number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (order(sorted[middle] as Todo, todo) < 0) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The shape of a list in memory, kept up a todo at a time. Core judges each todo; this only knows which to ask about. */
export class ListIndex {
  mark: number;
  readonly #todos = new Map<string, Todo>();
  readonly #damaged: Set<string>;
  readonly #parts = new Map<string, string[]>();
  readonly #dependents = new Map<string, string[]>();
  /** The todos that need nothing but time. */
  readonly #queue: Todo[];
  readonly #order: (a: Todo, b: Todo) => number;
  readonly #backend: TodoBackend = {
    ids: () => [],
    load: (id) => {
      if (this.#damaged.has(id)) throw new PlanloomError('damaged', `Todo #${id} is damaged`);
      return this.#todos.get(id);
    },
    mark: () => this.mark,
    hints: this,
  };

  constructor(list: TodoList, rank: Rank = (todo) => PRIORITIES.indexOf(priorityOf(todo))) {
    this.#order = (a, b) => rank(a) - rank(b) || byId(a, b);
    this.mark = list.highWaterMark;
    this.#damaged = new Set(list.damaged);
    for (const todo of list.todos) this.#link(outline(todo));
    this.#queue = readyTodos(list, END_OF_TIME).map(outline).sort(this.#order);
  }

  partsOf(id: string): string[] {
    return this.#parts.get(id) ?? [];
  }

  *candidates(now: Date): Generator<string> {
    for (const todo of this.#queue) {
      // The first two only spare the third.
      if (isAvailable(todo, now) && !blockerInForce(todo, now) && this.#isReady(todo.id, now)) yield todo.id;
    }
  }

  /** Whether the todo is ready, or will be once every claim and date has run out. */
  needsOnlyTime(id: string): boolean {
    return this.#todos.has(id) && this.#isReady(id, END_OF_TIME);
  }

  /** Takes in the todos with these ids as `found` has them, and judges again all that they bear on. */
  update(ids: Iterable<string>, found: TodoList): void {
    const fresh = new Map(found.todos.map((todo) => [todo.id, outline(todo)]));
    const [changed, moved, parents] = [new Set<string>(), new Set<string>(), new Set<string | undefined>()];
    this.mark = found.highWaterMark;
    for (const id of ids) {
      const [before, after] = [this.#todos.get(id), fresh.get(id)];
      if (before && sameJson(before, after)) continue;
      if (found.damaged?.includes(id)) this.#damaged.add(id);
      else this.#damaged.delete(id);
      if (before) this.#unlink(before);
      if (after) this.#link(after);
      (before && after && before.parent === after.parent ? changed : moved).add(id);
      for (const todo of [before, after]) parents.add(todo && parentOf(todo));
    }
    const withParts = (tops: Iterable<string>): string[] => [
      ...reachableFrom([...tops], (id) => this.partsOf(id)).keys(),
    ];
    // A move takes a todo's parts along, into or out of the family of whatever waits for them.
    const touched = [...changed, ...withParts(moved)].flatMap((id) => [id, ...(this.#dependents.get(id) ?? [])]);
    for (const id of new Set([...withParts(touched), ...parents])) {
      const todo = this.#todos.get(id ?? '');
      if (todo) this.#enqueue(todo, todo.status !== 'completed' && this.needsOnlyTime(todo.id));
    }
  }

  #isReady(id: string, now: Date): boolean {
    const near = readSnapshot(this.#backend, { kind: 'all', near: [id] }, now);
    return standingIn(near, now)(this.#todos.get(id) as Todo).state === 'ready';
  }

  #enqueue(todo: Todo, belongs: boolean): void {
    const at = placeOf(this.#queue, todo, this.#order);
    const isThere = this.#queue[at]?.id === todo.id;
    if (belongs !== isThere) this.#queue.splice(at, isThere ? 1 : 0, ...(belongs ? [todo] : []));
  }

  #linksOf(todo: Todo): [Map<string, string[]>, string][] {
    const parent = parentOf(todo);
    const links = todo.dependencies.map((id): [Map<string, string[]>, string] => [this.#dependents, id]);
    return parent ? [...links, [this.#parts, parent]] : links;
  }

  #link(todo: Todo): void {
    this.#todos.set(todo.id, todo);
    for (const [table, key] of this.#linksOf(todo)) if (!table.get(key)?.push(todo.id)) table.set(key, [todo.id]);
  }

  #unlink(todo: Todo): void {
    this.#enqueue(todo, false);
    this.#todos.delete(todo.id);
    for (const [table, key] of this.#linksOf(todo)) table.get(key)?.splice(table.get(key)?.indexOf(todo.id) ?? 0, 1);
  }
}
