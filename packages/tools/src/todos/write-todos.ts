import type { Todo, TodoInput, TodoPatch, TodoUpdate } from '@planloom/core';
import { decideAdd, decideDelete, decideEdit } from '@planloom/core';
import type { TodoStore } from '@planloom/storage';
import type { Caller } from './commit.js';
import { commit, resultOf, together } from './commit.js';

export async function addTodo(store: TodoStore, input: TodoInput, caller: Caller = {}): Promise<Todo> {
  const decision = await commit(store, caller, {
    async load(transaction) {
      const id = await transaction.nextId();
      const list = await transaction.read({ kind: 'upstream', ids: input.dependencies ?? [], towards: [String(id)] });
      return { ...list, highWaterMark: id - 1 };
    },
    decide: (list, actor) => decideAdd(list, input, actor),
  });
  return resultOf(decision);
}

/** Applies one patch to each todo. If any of them refuses it, none changes. */
export async function editTodos(
  store: TodoStore,
  ids: readonly string[],
  patch: TodoPatch,
  caller: Caller = {},
): Promise<TodoUpdate[]> {
  const { changes } = await commit(store, caller, {
    async load(transaction) {
      const taken = await transaction.take(ids);
      const added = patch.addDependencies ?? [];
      if (added.length === 0) return taken;
      return together(taken, await transaction.read({ kind: 'upstream', ids: added, towards: ids }));
    },
    decide: (list, actor) => decideEdit(list, ids, patch, actor),
  });
  return changes.map(({ after, changed }) => ({ todo: after, changed }));
}

/** Deletes the todos and returns them. If any of them is missing or held, none is deleted. */
export async function deleteTodos(store: TodoStore, ids: readonly string[], caller: Caller = {}): Promise<Todo[]> {
  const { changes } = await commit(store, caller, {
    load: (transaction) => transaction.take(ids),
    decide: (list, actor) => decideDelete(list, ids, actor),
  });
  return changes.map(({ before }) => before);
}
