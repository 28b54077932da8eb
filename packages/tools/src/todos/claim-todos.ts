import type { ErrorCode, Todo } from '@planloom/core';
import { decideClaim, decideRelease, decideRenew, isPlanloomError, readyTodos } from '@planloom/core';
import type { Revision } from '@planloom/core/internal';
import { nothingReady } from '@planloom/core/internal';
import type { TodoStore } from '@planloom/storage';
import type { Caller } from './commit.js';
import { commit, resultOf, together } from './commit.js';

const CLAIM_ATTEMPTS = 20;
/** What it means when the todo that looked best has been taken, changed or deleted since. */
const LOST_RACE: readonly ErrorCode[] = ['nothing_ready', 'not_ready', 'claimed', 'not_found'];

function claimOne(store: TodoStore, caller: Caller, id: string | undefined, leaseMs?: number): Promise<Todo> {
  let chosen = id;
  const token = `${Date.now().toString(36)}-${Math.random().toString(36).slice(2)}`;
  return commit(
    store,
    { ...caller, token },
    {
      async load(transaction) {
        const taken = await transaction.take(id === undefined ? 'ready' : [id]);
        chosen = id ?? taken.todos[0]?.id;
        if (chosen === undefined) throw nothingReady();
        const ids = taken.todos.flatMap((todo) => todo.dependencies);
        return together(taken, await transaction.read({ kind: 'ids', ids }));
      },
      decide: (list, actor) => decideClaim(list, { id: chosen, leaseMs }, actor),
    },
  ).then(resultOf);
}

/** Claims todo `id`, or else the best ready one. */
export async function claim(
  store: TodoStore,
  caller: Caller,
  { id, leaseMs }: { id?: string; leaseMs?: number } = {},
): Promise<Todo> {
  if (id !== undefined) return claimOne(store, caller, id, leaseMs);
  // The store proposes a todo. When core does not agree, or the store has none, core chooses from the whole list.
  let best: string | undefined;
  for (let attempt = 1; ; attempt++) {
    try {
      return await claimOne(store, { ...caller, force: false }, best, leaseMs);
    } catch (error) {
      if (!LOST_RACE.some((code) => isPlanloomError(error, code)) || attempt === CLAIM_ATTEMPTS) throw error;
    }
    if (best !== undefined) best = undefined;
    else {
      const list = await store.read({ kind: 'all' });
      best = readyTodos(list, list.now)[0]?.id;
      if (best === undefined) throw nothingReady(list.warnings[0]);
    }
  }
}

export function renew(store: TodoStore, id: string, caller: Caller, leaseMs?: number): Promise<Todo> {
  return commit(store, caller, {
    load: (transaction) => transaction.take([id]),
    decide: (list, actor) => decideRenew(list, { id, leaseMs }, actor),
  }).then(resultOf);
}

/** Gives a todo back, and says how it stood before. */
export async function giveBack(store: TodoStore, id: string, caller: Caller): Promise<Revision> {
  const { changes } = await commit(store, caller, {
    load: (transaction) => transaction.take([id]),
    decide: (list, actor) => decideRelease(list, id, actor),
  });
  return changes[0] as Revision;
}

export async function release(store: TodoStore, id: string, caller: Caller): Promise<Todo> {
  return (await giveBack(store, id, caller)).after;
}
