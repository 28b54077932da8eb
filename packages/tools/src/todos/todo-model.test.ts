import { fileTodoStore, memoryTodoStore } from '@planloom/storage';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { scratch } from '#scratch';
import { addTodo, claim, deleteTodos, editTodos, listTodos } from '../index.js';

const id = fc.integer({ min: 1, max: 6 }).map(String);
const anyStep = fc.record({
  kind: fc.constantFrom('add', 'add', 'depend', 'depend', 'status', 'delete', 'claim', 'wait'),
  id,
  other: id,
  owner: fc.constantFrom('a', 'b'),
  status: fc.constantFrom('open', 'in_progress', 'completed'),
  priority: fc.constantFrom('high', 'medium', 'low'),
});

/** The rules again, as plainly as they can be written. `step` returns the error code that is due, if any. */
function createModel() {
  const todos = new Map();
  const model = { todos, issued: 0, minute: 0 };
  const leadsTo = (from, to) => from === to || (todos.get(from)?.dependencies ?? []).some((next) => leadsTo(next, to));
  const isHeld = (todo, owner) => todo.until > model.minute && todo.owner !== owner;
  model.ready = () =>
    ['high', 'medium', 'low']
      .flatMap((priority) => [...todos.values()].filter((todo) => todo.priority === priority))
      .filter((todo) => todo.status === 'open' || todo.until <= model.minute)
      .filter((todo) => todo.dependencies.every((other) => (todos.get(other)?.status ?? 'completed') === 'completed'));
  model.step = ({ kind, id, other, owner, status, priority }) => {
    const todo = todos.get(id);
    if (kind === 'wait') model.minute += 20;
    else if (kind === 'add')
      todos.set(`${++model.issued}`, { id: `${model.issued}`, status: 'open', priority, dependencies: [] });
    else if (kind === 'claim') {
      if (model.ready().length === 0) return 'nothing_ready';
      Object.assign(model.ready()[0], { status: 'in_progress', owner, until: model.minute + 30 });
    } else if (!todo) return 'not_found';
    else if (kind === 'delete') {
      if (isHeld(todo, owner)) return 'claimed';
      todos.delete(id);
    } else if (kind === 'status' && (todo.status !== status || todo.until <= model.minute)) {
      if (isHeld(todo, owner)) return 'claimed';
      Object.assign(todo, { status, owner: undefined, until: undefined });
    } else if (kind === 'depend' && !todo.dependencies.includes(other)) {
      if (!todos.has(other)) return 'unknown_dependency';
      if (leadsTo(other, id)) return 'dependency_cycle';
      todo.dependencies.push(other);
    }
    return undefined;
  };
  return model;
}

const ACTIONS = {
  wait: async () => {},
  add: (store, { priority }) => addTodo(store, { subject: 'S', description: '', priority }),
  claim: (store, { owner }) => claim(store, { owner }),
  delete: (store, { id, owner }) => deleteTodos(store, [id], { owner }),
  status: (store, { id, status, owner }) => editTodos(store, [id], { status }, { owner }),
  depend: (store, { id, other }) => editTodos(store, [id], { addDependencies: [other] }),
};

it.each([
  ['in memory', 150, (clock) => memoryTodoStore({ clock })],
  ['on disk', 40, (clock) => fileTodoStore(scratch(), { clock })],
])('follows a simple model %s', async (_name, numRuns, open) => {
  await fc.assert(
    fc.asyncProperty(fc.array(anyStep, { maxLength: 50, size: 'max' }), async (steps) => {
      const model = createModel();
      const store = open(() => new Date(model.minute * 60_000));
      for (const step of steps) {
        const due = model.step(step);
        expect(
          await ACTIONS[step.kind](store, step).then(
            () => undefined,
            ({ code }) => code ?? 'no code',
          ),
        ).toBe(due);
        const { todos, list } = await listTodos(store, { ready: true }, 'best');
        expect(todos.map((todo) => todo.id)).toEqual(model.ready().map((todo) => todo.id));
        expect(list.todos.map((todo) => [todo.id, todo.status, todo.dependencies, todo.claim?.owner])).toEqual(
          [...model.todos.values()].map((todo) => [todo.id, todo.status, todo.dependencies, todo.owner]),
        );
      }
    }),
    { numRuns },
  );
});
