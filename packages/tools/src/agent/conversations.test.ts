import { memoryTodoStore } from '@planloom/storage';
import { expect, it, onTestFinished, vi } from 'vitest';
import { claim } from '../todos/claim-todos.js';
import { listTodos } from '../todos/read-todos.js';
import { addTodo } from '../todos/write-todos.js';
import { keepConversations } from './conversations.js';

it('takes up the claims of a resumed conversation, and stops renewing for one that has gone silent', async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const store = memoryTodoStore();
  const conversations = keepConversations();
  for (const session of ['talking', 'silent']) {
    await addTodo(store, { subject: session, description: '' });
    await claim(store, { owner: session, session });
    await conversations.of(session, store);
  }
  const ready = async () => (await listTodos(store, { ready: true })).todos.map(({ subject }) => subject);
  await vi.advanceTimersByTimeAsync(3 * 3_600_000);
  expect(await ready()).toEqual([]);
  await conversations.of('talking');
  await vi.advanceTimersByTimeAsync(2 * 3_600_000);
  expect(await ready()).toEqual(['silent']);
});
