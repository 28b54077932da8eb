import type { Todo, TodoChange } from '@planloom/core';
import { blockerOf, changedId, sameJson } from '@planloom/core/internal';
import type { TodoSnapshot } from '@planloom/storage';
import { ListIndex } from '@planloom/storage/internal';
import type { FollowedList } from '@planloom/tools/internal';
import { inScope, ranked } from './scope.js';

const isFinished = (todo?: Todo): boolean => todo?.status === 'completed';

/**
 * What a run has to do, kept up a todo at a time. It is worked out anew only when the shape of the list changes, which
 * starting, noting and finishing work do not.
 */
export class Agenda {
  /** The todos that are in progress or have a blocker, whether in scope or not. */
  inHand!: TodoSnapshot;
  /** Whether the last `catchUp` read the whole list. */
  isWhole = false;
  readonly #list: FollowedList;
  readonly #ids: readonly string[] | undefined;
  #scope = new Set<string>();
  #finished = 0;
  #ranks = new Map<string, number>();
  #index!: ListIndex;

  constructor(list: FollowedList, ids?: readonly string[]) {
    this.#list = list;
    this.#ids = ids;
  }

  get progress(): { finished: number; total: number } {
    return { finished: this.#finished, total: this.#scope.size };
  }

  has(id: string): boolean {
    return this.#scope.has(id);
  }

  /** The ids of the ready todos in scope, in the order to start them. */
  *ready(): Generator<string> {
    for (const id of this.#index.candidates(this.inHand.now)) {
      if (!this.#ranks.has(id)) return;
      yield id;
    }
  }

  async catchUp(): Promise<void> {
    const { found, changes } = await this.#list.catchUp();
    this.isWhole = !changes;
    if (!changes) return this.#plan(found);
    if (found.highWaterMark !== this.#index.mark || !changes.every((change) => this.#keepsShape(change)))
      return this.#plan(this.#list.whole());
    const ids = new Set(changes.map(changedId));
    this.#index.update(ids, found);
    this.#finished += changes.filter(
      (change) => this.has(changedId(change)) && isFinished(change.after) && !isFinished(change.before),
    ).length;
    this.#keepInHand(found, [...this.inHand.todos.filter(({ id }) => !ids.has(id)), ...found.todos]);
  }

  #keepsShape({ before, after }: TodoChange): boolean {
    if (!before || !after) return false;
    const shape = ({ dependencies, parent, priority }: Todo): unknown => [dependencies, parent, priority];
    // Finishing a todo that still waits for others shortens the chains behind those.
    const isInTurn = isFinished(before) === isFinished(after) || this.#index.needsOnlyTime(before.id);
    return isInTurn && sameJson(shape(before), shape(after));
  }

  #plan(list: TodoSnapshot): void {
    const scope = inScope(list, this.#ids);
    // What was finished on the way still counts as progress, although nothing waits for it now.
    const counted = [...scope, ...list.todos.filter((todo) => isFinished(todo) && this.has(todo.id))];
    const ranks = new Map(ranked(list, scope).map(({ id }, rank) => [id, rank]));
    this.#scope = new Set(counted.map(({ id }) => id));
    this.#finished = this.#scope.size - ranks.size;
    this.#ranks = ranks;
    this.#index = new ListIndex(list, ({ id }) => ranks.get(id) ?? ranks.size);
    this.#keepInHand(list, list.todos);
  }

  #keepInHand(found: TodoSnapshot, todos: readonly Todo[]): void {
    const isInHand = (todo: Todo): boolean => todo.status === 'in_progress' || (!isFinished(todo) && !!blockerOf(todo));
    this.inHand = { ...found, todos: todos.filter(isInHand) };
  }
}
