import type { Decision, Todo } from '@planloom/core';
import { decideClaim, decideRelease, decideRenew, isPlanloomError } from '@planloom/core';
import type { Revision } from '@planloom/core/internal';
import { nothingReady } from '@planloom/core/internal';
import type { TodoStore } from '@planloom/storage';
import type { Caller, Operation } from './commit.js';
import { commit, resultOf, together } from './commit.js';

const CLAIM_ATTEMPTS = 5;

/** Claims todo `id`, or else the best ready one. */
export async function claim(
  store: TodoStore,
  caller: Caller,
  { id, leaseMs }: { id?: string; leaseMs?: number } = {},
): Promise<Todo> {
  let chosen = id;
  const operation: Operation<Decision<Revision>> = {
    async load(transaction) {
      const taken = await transaction.take(id === undefined ? 'ready' : [id]);
      chosen = id ?? taken.todos[0]?.id;
      if (chosen === undefined) throw nothingReady(taken.warnings[0]);
      const ids = taken.todos.flatMap((todo) => todo.dependencies);
      return together(taken, await transaction.read({ kind: 'ids', ids }));
    },
    decide: (list, actor) => decideClaim(list, { id: chosen, leaseMs }, actor),
  };
  // A store that locks single todos can see the best one gain a blocker just as it is taken.
  for (let attempt = 1; ; attempt++) {
    try {
      return resultOf(await commit(store, caller, operation));
    } catch (error) {
      if (id !== undefined || !isPlanloomError(error, 'not_ready') || attempt === CLAIM_ATTEMPTS) throw error;
    }
  }
}

export function renew(store: TodoStore, id: string, caller: Caller, leaseMs?: number): Promise<Todo> {
  return commit(store, caller, {
    load: (transaction) => transaction.take([id]),
    decide: (list, actor) => decideRenew(list, { id, leaseMs }, actor),
  }).then(resultOf);
}

export function release(store: TodoStore, id: string, caller: Caller): Promise<Todo> {
  return commit(store, caller, {
    load: (transaction) => transaction.take([id]),
    decide: (list, actor) => decideRelease(list, id, actor),
  }).then(resultOf);
}
