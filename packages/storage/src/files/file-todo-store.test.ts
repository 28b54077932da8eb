import fs from 'node:fs';
import { join } from 'node:path';
import { buildTodo } from '@planloom/core';
import { expect, it, vi } from 'vitest';
import { scratch } from '#scratch';
import { fileTodoStore } from './file-todo-store.js';

const todo = (id, fields = {}) => ({
  ...buildTodo(`${id}`, { subject: 'S', description: '' }, new Date(0)),
  ...fields,
});
const json = (...args) => JSON.stringify(todo(...args), null, 2);
const all = (folder) => fileTodoStore(folder).read({ kind: 'all' });
const nextId = (folder) => fileTodoStore(folder).transact((transaction) => transaction.nextId());
const text = (...path) => fs.readFileSync(join(...path), 'utf8');
const failure = (code) => Object.assign(new Error(code), { code, syscall: 'rename' });

it("writes pi-todo's layout", async () => {
  const folder = scratch();
  await fileTodoStore(folder).transact(async (transaction) => {
    await transaction.retire(1);
    await transaction.insert([todo(1)]);
  });
  expect(fs.readdirSync(folder).sort()).toEqual(['.high-water-mark', '.lock', '.pending', '1.json']);
  expect([text(folder, '.high-water-mark'), text(folder, '1.json')]).toEqual(['1', json(1)]);
});

it('creates nothing to read, or for a writer that writes nothing', async () => {
  const top = scratch();
  await all(join(top, 'list'));
  expect(await nextId(join(top, 'list'))).toBe(1);
  expect(fs.readdirSync(top)).toEqual([]);
});

it('reads files as editors save them, and sees a hand edit on the next call', async () => {
  const folder = scratch({
    '1.json': `\ufeff${json(1).replaceAll('\n', '\r\n')}\r\n`,
    '.high-water-mark': '\ufeff 7\r\n',
    'notes.json': '{',
    '2.json~': '{',
  });
  const store = fileTodoStore(folder);
  expect(await store.read({ kind: 'all' })).toMatchObject({ todos: [todo(1)], highWaterMark: 7, warnings: [] });
  const large = todo(1, { description: '日'.repeat(100_000) });
  fs.writeFileSync(join(folder, '1.json'), JSON.stringify(large));
  expect((await store.read({ kind: 'all' })).todos).toEqual([large]);
});

it.each([
  ['', 'not valid JSON'],
  ['[]', 'expected an object'],
  [json(2, { status: 'later' }), 'status: expected one of'],
  [json(1), 'its id is "1"'],
  [Buffer.from(json(2, { subject: 'café' }), 'latin1'), 'utf-8'],
])('names a damaged file, lists the rest and does not reuse its id (%#)', async (content, reason) => {
  const folder = scratch({ '1.json': json(1), '2.json': content });
  const { todos, damaged, warnings } = await all(folder);
  expect([todos, damaged]).toEqual([[todo(1)], ['2']]);
  expect(warnings).toEqual([expect.stringMatching(new RegExp(`2\\.json.*${reason}`))]);
  expect(await nextId(folder)).toBe(3);
});

it('lists todos under an unreadable mark, but issues no id', async () => {
  const folder = scratch({ '1.json': json(1), '.high-water-mark': '' });
  expect((await all(folder)).todos).toHaveLength(1);
  await expect(nextId(folder)).rejects.toMatchObject({
    code: 'damaged',
    hint: expect.stringContaining('doctor --fix'),
  });
});

it.each([
  ['win32', 'Changed'],
  ['linux', 'S'],
])('on %s, a rename that fails twice leaves the subject %s', async (platform, subject) => {
  const folder = scratch({ '1.json': json(1) });
  const outcome = fileTodoStore(folder).transact((transaction) => {
    vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);
    const fail = () => {
      throw failure('EPERM');
    };
    vi.spyOn(fs, 'renameSync').mockImplementationOnce(fail).mockImplementationOnce(fail);
    return transaction.replace(todo(1, { subject: 'Changed' }));
  });
  expect(await outcome.catch(({ code }) => code)).toBe(platform === 'win32' ? undefined : 'storage_failed');
  expect((await all(folder)).todos[0].subject).toBe(subject);
});

it('mends damage without freeing an id, unblocking a dependent or losing a byte', async () => {
  const folder = scratch({
    '1.json': '{one',
    '2.json': json(2, { dependencies: ['1'] }),
    '3.json': '{three',
    '.high-water-mark': '<<<<<<<\n8\n=======\n9\n',
    '.mjm0abcd-k3j2h1g0.tmp': '',
  });
  const store = fileTodoStore(folder);
  const kinds = ['damaged_mark', 'damaged_todo', 'damaged_todo', 'temporary_file'];
  expect(await store.examine(false)).toMatchObject(kinds.map((kind) => ({ kind, fixed: false })));
  expect(await store.examine(true)).toMatchObject(kinds.map((kind) => ({ kind, fixed: true })));
  expect(await all(folder)).toMatchObject({
    todos: [{ id: '1', status: 'open' }, { id: '2' }],
    highWaterMark: 9,
    warnings: [],
  });
  expect(
    fs
      .readdirSync(join(folder, '.damaged'))
      .sort()
      .map((name) => text(folder, '.damaged', name)),
  ).toEqual(['<<<<<<<\n8\n=======\n9\n', '{one', '{three']);
  expect(await store.examine(false)).toEqual([]);
});

it('raises a stale mark', async () => {
  const folder = scratch({ '4.json': json(4), '.high-water-mark': '2' });
  expect(await fileTodoStore(folder).examine(true)).toMatchObject([{ kind: 'stale_mark', fixed: true }]);
  expect(text(folder, '.high-water-mark')).toBe('4');
});
