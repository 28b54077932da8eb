import type { Todo, TodoChange } from '@planloom/core';
import { byId } from '@planloom/core/internal';
import type { TodoSnapshot, TodoStore } from '@planloom/storage';
import { MOST_NOTICES } from '@planloom/storage/internal';

/** A copy of a list for a process that stays with it. Where the store says which todos changed, only those are read. */
export interface FollowedList {
  /** Has the next `catchUp` read these todos, or else all, whether or not the store tells of a change. */
  doubt(ids?: readonly string[]): void;
  /** Resolves to what it read. With `changes`, that is only the todos which they name; without, the whole list. */
  catchUp(): Promise<{ found: TodoSnapshot; changes?: TodoChange[] }>;
  /** The list as of the last `catchUp`. */
  whole(): TodoSnapshot;
  stop(): void;
}

export async function followList(store: TodoStore, onChange: () => void): Promise<FollowedList> {
  let todos = new Map<string, Todo>();
  let last: TodoSnapshot | undefined;
  /** Without a list of ids, everything is in doubt. */
  let doubted: string[] | undefined;

  const doubt = (ids?: readonly string[]): void => {
    if (!ids || (doubted?.push(...ids) ?? 0) > MOST_NOTICES) doubted = undefined;
  };
  const told = (ids?: readonly string[]): void => {
    doubt(ids);
    onChange();
  };
  const read = async (ids: string[] | undefined): ReturnType<FollowedList['catchUp']> => {
    // Warnings are not kept by todo, so a list with damage is read whole.
    const some = ids && last?.warnings.length === 0 ? await store.read({ kind: 'ids', ids }) : undefined;
    const found = some?.warnings.length === 0 ? some : await store.read({ kind: 'all' });
    const fresh = new Map(found.todos.map((todo) => [todo.id, todo]));
    last = found;
    if (!ids || found !== some) {
      todos = fresh;
      return { found };
    }
    const changes = ids.map((id) => ({ id, before: todos.get(id), after: fresh.get(id) }));
    for (const { id, after } of changes) after ? todos.set(id, after) : todos.delete(id);
    return { found, changes: changes.filter(({ before, after }) => before ?? after) };
  };

  return {
    doubt,
    catchUp() {
      const ids = doubted && [...new Set(doubted)];
      doubted = [];
      return read(ids).catch((error: unknown) => {
        doubt();
        throw error;
      });
    },
    whole: () => ({ ...(last as TodoSnapshot), todos: [...todos.values()].sort(byId) }),
    stop: await store.watch(() => told(), told),
  };
}
