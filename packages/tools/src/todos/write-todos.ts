import type { Todo, TodoInput, TodoPatch, TodoUpdate } from '@planloom/core';
import { decideAdd, decideDelete, decideEdit, parentOf } from '@planloom/core';
import type { TodoQuery, TodoStore } from '@planloom/storage';
import type { Caller } from './commit.js';
import { commit, resultOf, together } from './commit.js';

export async function addTodo(store: TodoStore, input: TodoInput, caller: Caller = {}): Promise<Todo> {
  const decision = await commit(store, caller, {
    action: 'add',
    async load(transaction) {
      const id = await transaction.nextId();
      const { dependencies = [], parent } = input;
      // Nothing waits for a new todo but its parent, so only that can close a cycle.
      const query: TodoQuery =
        parent === undefined
          ? { kind: 'upstream', ids: dependencies, towards: [String(id)] }
          : dependencies.length === 0
            ? { kind: 'ids', ids: [parent] }
            : { kind: 'all', linked: [parent, ...dependencies] };
      const list = await transaction.read(query);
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
    action: 'edit',
    async load(transaction) {
      const taken = await transaction.take(ids);
      const { addDependencies = [], parent } = patch;
      if (addDependencies.length === 0 && parent === undefined) return taken;
      const linked = [...ids, ...addDependencies, ...(parent ? [parent] : [])];
      return together(taken, await transaction.read({ kind: 'all', linked }));
    },
    decide: (list, actor) => decideEdit(list, ids, patch, actor),
  });
  return changes.map(({ after, changed }) => ({ todo: after, changed }));
}

/** Deletes the todos and returns them. If any of them is missing or held, none is deleted. */
export async function deleteTodos(store: TodoStore, ids: readonly string[], caller: Caller = {}): Promise<Todo[]> {
  const { changes } = await commit(store, caller, {
    action: 'delete',
    async load(transaction) {
      const taken = await transaction.take(ids);
      return taken.todos.some(parentOf) ? together(taken, await transaction.read({ kind: 'all', linked: ids })) : taken;
    },
    decide: (list, actor) => decideDelete(list, ids, actor),
  });
  return changes.map(({ before }) => before);
}
