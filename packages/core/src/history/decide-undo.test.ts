import fc from 'fast-check';
import { expect, it } from 'vitest';
import { decideAdd, decideDelete, decideEdit } from '../todos/decisions.js';
import { applyDecision, loadList } from '../todos/todo-list.js';
import { decideUndo, findUndoTarget } from './decide-undo.js';
import { entryText, parseHistoryEntry } from './history-entry.js';
import { entryFor } from './new-entry.js';

const now = new Date('2030-01-01T00:00:00Z');

/** A list with one todo, and a history that goes through its stored form. */
function recorded() {
  const state = { list: loadList({ todos: [{ id: '1', subject: 'Work' }] }), entries: [] };
  const commit = (action, decide, owner = 'me') => {
    const decision = decide(state.list, { now, owner });
    const entry = entryFor(action, decision, { now, owner });
    state.list = applyDecision(state.list, decision);
    if (entry) state.entries.unshift(parseHistoryEntry(JSON.parse(entryText(entry, state.entries.length + 1))));
  };
  return Object.assign(state, {
    commit,
    edit: (patch, owner) => commit('edit', (list, actor) => decideEdit(list, ['1'], patch, actor), owner),
    async undo(seq) {
      const target = await findUndoTarget(state.entries, seq, 'me');
      commit('undo', (list, actor) => decideUndo(list, target, actor));
    },
  });
}

const lessTimes = ({ todos }) => todos.map(({ updatedAt, ...rest }) => rest);

it('undoing every edit, newest first, gives the list back', async () => {
  const patch = fc.constantFrom(
    { subject: 'Other' },
    { note: 'Learned' },
    { priority: 'high' },
    { metadata: { a: 1 } },
    { metadata: { a: null, b: 2 } },
    { status: 'abandoned' },
    { status: 'open', blocker: 'Why?' },
  );
  await fc.assert(
    fc.asyncProperty(fc.array(patch, { maxLength: 6 }), async (patches) => {
      const state = recorded();
      const first = state.list;
      for (const each of patches) state.edit(each);
      for (let left = state.entries.length; left > 0; left--) await state.undo();
      expect(lessTimes(state.list)).toEqual(lessTimes(first));
    }),
  );
});

it("names an edit by what matters most in it, and keeps a note's event", () => {
  const state = recorded();
  for (const patch of [
    { note: 'A' },
    { blocker: 'Why?', note: 'B' },
    { answer: 'So' },
    { status: 'completed' },
    { status: 'completed' },
  ])
    state.edit(patch);
  expect(state.entries.map(({ action }) => action)).toEqual(['complete', 'answer', 'block', 'note']);
  expect(state.entries[1].changes[0].after.notes).toMatchObject([{ event: { type: 'answer' } }]);
});

it('undoes an older entry around later ones, unless one of them changed the same field', async () => {
  const state = recorded();
  state.edit({ priority: 'high' });
  state.edit({ subject: 'Mine' });
  state.edit({ subject: 'Theirs' }, 'other');
  await state.undo(1);
  expect([state.list.todos[0].priority, state.list.todos[0].subject]).toEqual([undefined, 'Theirs']);
  await expect(state.undo(2)).rejects.toMatchObject({
    code: 'conflict',
    hint: expect.stringContaining('Entry 3, by "other"'),
  });
  await expect(state.undo(1)).rejects.toThrow('already undone');
});

it('brings a deleted todo back, and does not take away one that is needed', async () => {
  const state = recorded();
  state.commit('add', (list, actor) => decideAdd(list, { subject: 'New', description: '' }, actor));
  state.edit({ addDependencies: ['2'] });
  await expect(state.undo(1)).rejects.toThrow('todo #1 depends on #2');
  state.commit('delete', (list, actor) => decideDelete(list, ['2'], actor));
  await state.undo();
  expect(state.list.todos.map(({ subject }) => subject)).toEqual(['Work', 'New']);
});
