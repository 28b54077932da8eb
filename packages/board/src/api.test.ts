import { join } from 'node:path';
import { memoryPlanStore, memoryTodoStore } from '@planloom/storage';
import { expect, it, onTestFinished, vi } from 'vitest';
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

it('clears a question without approving anything', async () => {
  const { send } = await board();
  await send('/todos/1', { patch: { blocker: 'May I drop the table?' } });
  const [{ todo }] = (await send('/todos/1', { patch: { answer: '', clearBlocker: true } })).body;
  expect([todo.blocker, todo.notes]).toMatchObject([
    undefined,
    [{ by: 'person', text: expect.stringContaining('approves nothing'), event: { type: 'answer' } }],
  ]);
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

it('sends a follower the whole list, and then only what changes', async () => {
  const { send, live } = await board();
  const cards = new Map();
  const updates = [];
  live.follow((update) => {
    updates.push(update);
    for (const card of update.cards) cards.set(card.id, card);
  });
  await vi.waitFor(() => expect(cards.size).toBe(1));
  await send('/todos', { subject: 'Second', description: '' });
  await vi.waitFor(() => expect(updates.at(-1).cards.map(({ id }) => id)).toEqual(['2']));
  await send('/todos/1/delete', {});
  await vi.waitFor(() => expect(updates.at(-1)).toMatchObject({ isWhole: false, cards: [], removed: ['1'] }));
  expect(updates[0].isWhole).toBe(true);
});
