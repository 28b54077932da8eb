import { join } from 'node:path';
import { memoryPlanStore, memoryTodoStore } from '@planloom/storage';
import { expect, it, onTestFinished } from 'vitest';
import { scratch } from '#scratch';
import { api } from './api.js';
import { liveList } from './live-list.js';

async function board() {
  const project = {
    todos: memoryTodoStore(),
    plans: memoryPlanStore(),
    location: { id: 'list', todosDir: join(scratch(), 'todos/list') },
  };
  const live = await liveList(project);
  onTestFinished(live.close);
  const app = api({ project, owner: 'person' }, live);
  const send = async (path, body) => {
    const response = await app.request(path, body && { method: 'POST', body: JSON.stringify(body) });
    return { status: response.status, body: await response.json() };
  };
  await send('/todos', { subject: 'Work', description: '' });
  return { send, live };
}

it('ends a question only with an answer, or with its todo, which keeps it as a note', async () => {
  const { send } = await board();
  const seen = { blocker: 'May I drop the table?' };
  await send('/todos/1', { patch: seen });
  for (const patch of [{ answer: ' ' }, { clearBlocker: true }])
    expect((await send('/todos/1', { patch, seen })).status).toBe(409);
  const [{ todo }] = (await send('/todos/1', { patch: { status: 'completed' }, seen })).body;
  expect(todo.notes).toMatchObject([{ by: 'person', text: expect.stringContaining(seen.blocker) }]);
});

it('refuses an edit of text that has changed, a forged event, and a log that is not ours', async () => {
  const { send } = await board();
  expect(await send('/todos/1', { patch: { subject: 'Mine' }, seen: { subject: 'Older' } })).toMatchObject({
    status: 409,
    body: { code: 'conflict', current: { subject: 'Work' } },
  });
  expect((await send('/todos/1', { patch: { note: 'A', event: { type: 'answer' } } })).body.code).toBe('invalid_input');
  expect([(await send('/logs/..%2F..%2Fsecret')).status, (await send('/todos/9')).status]).toEqual([404, 404]);
});

it('sends a page the whole list, and then only what has changed', async () => {
  const { send } = await board();
  const changes = async (version) => (await send(`/changes?since=${version}`)).body;
  const first = await changes(0);
  await send('/todos', { subject: 'Second', description: '' });
  const second = await changes(first.version);
  await send('/todos/1/delete', {});
  expect([first, second, await changes(second.version)]).toMatchObject([
    { cards: [{ id: '1' }] },
    { cards: [{ id: '2' }], removed: [] },
    { cards: [], removed: ['1'] },
  ]);
});
