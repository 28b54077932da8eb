import fc from 'fast-check';
import { expect, it } from 'vitest';
import { AGENT_TOOLS } from '../index.js';
import { agent } from '../testing/agent.js';

const prepare = (name, args) => AGENT_TOOLS.find((tool) => tool.name === name).prepare(args);
const write = (todos) => ({ action: 'write', todos });

it.each([
  ['todo', JSON.stringify(write([{ content: 'A' }])), write([{ content: 'A' }])],
  ['todo', { action: ' Write', todos: '[{"content":"A"}]' }, write([{ content: 'A' }])],
  [
    'todo',
    write(['{"step":"A"}', { description: 'B', activeForm: 'Doing B' }]),
    write([{ content: 'A' }, { content: 'B' }]),
  ],
  [
    'todo',
    write({ id: 1, content: '[1]', dependencies: 2, status: '', priority: null }),
    write([{ id: '1', content: '[1]', dependencies: ['2'] }]),
  ],
  [
    'todo',
    write(['In Progress', 'DONE', 'open', 'cancelled'].map((status) => ({ content: 'A', id: '', status }))),
    write(['in_progress', 'completed', 'pending', 'abandoned'].map((status) => ({ content: 'A', status }))),
  ],
  [
    'todo',
    { action: 'update', todos: { id: 'a', phase: '', blocker: null } },
    { action: 'update', todos: [{ id: 'a', phase: '' }] },
  ],
  [
    'create_todo',
    { subject: '{"a":1}', description: '[]', metadata: '{"a":"[1]"}', dependencies: '[1, "#2"]' },
    { subject: '{"a":1}', description: '[]', metadata: { a: '[1]' }, dependencies: ['1', '2'] },
  ],
  [
    'update_todo',
    { taskId: ' 3 ', description: '', status: 'Pending', addDependencies: '#1', metadata: { a: null } },
    { id: '3', description: '', status: 'open', addDependencies: ['1'], metadata: { a: null } },
  ],
  ['list_todos', { ready: 'true', after: 3, status: null }, { ready: true, after: '3' }],
  ['list_todos', undefined, {}],
  ['claim_todo', { id: '', owner: null }, {}],
])('accepts %s %j', (name, given, meant) => {
  expect(prepare(name, given)).toEqual(meant);
  expect(prepare(name, meant)).toEqual(meant);
});

it.each([
  [
    'todo',
    { todos: [] },
    'action: expected one of write, update, read, progress, actionable, promote, but it is missing',
  ],
  ['todo', write(null), 'todos: expected an array, but it is missing'],
  ['todo', write([{ content: 'A' }, null]), 'todos[1]: expected an object, got null'],
  ['todo', write("[{'content':'A'}]"), 'todos: expected JSON'],
  [
    'todo',
    write([{ content: 'A', status: 'later' }]),
    'todos[0].status: expected one of pending, in_progress, completed, blocked, abandoned',
  ],
  ['todo', write([{ content: 'A', description: 'B' }]), 'todos[0].content: given as both "content" and "description"'],
  ['todo', write([{ title: 'A' }]), 'todos[0]: unknown field "title"; use "content"'],
  ['todo', [], 'arguments: expected an object'],
  ['create_todo', { subject: ' ', description: '' }, 'subject: expected text that is not blank'],
  ['create_todo', { subject: 'A', description: null }, 'description: expected a string, but it is missing'],
  ['update_todo', { id: 1, status: 'blocked' }, 'status: expected one of open, in_progress, completed'],
  ['update_todo', { id: 1, dependencies: [2] }, 'unknown field "dependencies"; use "addDependencies"'],
  ['update_todo', { id: 1, removeDependencies: [2] }, 'unknown field "removeDependencies"; expected id, subject'],
  ['get_todo', { id: 1, constructor: 2 }, 'unknown field "constructor"'],
  ...[0, -1, 1.5, '1e3', '../1', [1], true, 1e21].map((id) => ['get_todo', { id }, 'id: expected a todo id']),
])('refuses %s %j', (name, given, message) => {
  expect(() => prepare(name, given)).toThrow(message);
});

it('answers any arguments with a result or a short refusal that changes nothing', async () => {
  const { call, create, state } = agent();
  await create('One');
  const key = fc.constantFrom(
    'id',
    'taskId',
    'content',
    'subject',
    'description',
    'status',
    'dependencies',
    'addDependencies',
    'metadata',
    'ready',
    'owner',
    '__proto__',
  );
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.json({ maxDepth: 2 }),
    fc.constantFrom(1, '#1', 'done', 'Text', 'x'.repeat(5000)),
  );
  const record = fc.dictionary(key, value, { maxKeys: 3 });
  const args = fc.oneof(
    record,
    value,
    fc.record({
      action: fc.constantFrom('write', 'update'),
      todos: fc.oneof(value, fc.array(record, { maxLength: 2 })),
    }),
  );
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...AGENT_TOOLS), args, async ({ name }, given) => {
      const before = await state();
      const { isError, text, details } = await call(name, given);
      if (!isError) return;
      expect(details.error.code, text).not.toBe('internal');
      expect(text.length).toBeLessThan(600);
      expect(await state()).toEqual(before);
    }),
    { numRuns: 2000 },
  );
});
