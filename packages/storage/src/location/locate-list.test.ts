import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { scratch } from '#scratch';
import { encodeFolder } from './list-id.js';
import { locateList } from './locate-list.js';

const locate = (cwd, env = {}, list = undefined) => locateList({ cwd, env: { HOME: '/home/alice', ...env }, list });

it.each([
  ['/home/alice/projects/my-app', '--home-alice-projects-my-app--'],
  ['C:\\Users\\a\\p', '--C--Users-a-p--'],
  ['/a b/v1.2/日本', '--a b-v1.2-日本--'],
  ['/', '----'],
])('encodes %s as pi does', (folder, id) => {
  expect(encodeFolder(folder)).toBe(id);
});

it('shortens only a name that is too long, and keeps such names apart', () => {
  expect(encodeFolder(`/${'a'.repeat(251)}`)).toBe(`--${'a'.repeat(251)}--`);
  const [a, b] = ['a', 'b'].map((last) => encodeFolder(`/${'日'.repeat(90)}/${last}`));
  expect(a).toMatch(/^--日+-[0-9a-f]{16}--$/);
  expect(Buffer.byteLength(a)).toBeLessThanOrEqual(255);
  expect(a).not.toBe(b);
});

it.each([
  [undefined, '/home/alice/.pi/agent'],
  ['', '/home/alice/.pi/agent'],
  ['~', '/home/alice'],
  ['~/x', '/home/alice/x'],
  ['/srv/agent', '/srv/agent'],
])('reads PI_CODING_AGENT_DIR=%s', (value, base) => {
  expect(locate('/no/app', { PI_CODING_AGENT_DIR: value })).toMatchObject({
    todosDir: `${base}/todos/--no-app--`,
    plansDir: `${base}/plans/--no-app--`,
  });
});

it('takes the option, then the variable, then the nearest project file', () => {
  const top = scratch({ '.planloom.json': '{}', 'app/.planloom.json': '\ufeff{"list": "pinned"}\r\n' });
  expect(locate(top, { PI_TODO_LIST_ID: 'env' }, 'flag').id).toBe('flag');
  expect(locate(top, { PI_TODO_LIST_ID: 'env' }).id).toBe('env');
  expect(locate(join(top, 'app/src')).id).toBe('pinned');
  expect(locate(join(top, 'lib/src'), { PI_TODO_LIST_ID: '' }).id).toBe(encodeFolder(top));
});

it('refuses an invalid list id, naming where it came from', () => {
  expect(locate('/', { PI_TODO_LIST_ID: 'a'.repeat(255) }).id).toHaveLength(255);
  for (const id of ['../up', 'a b', 'a'.repeat(256)])
    expect(() => locate('/', { PI_TODO_LIST_ID: id })).toThrow('PI_TODO_LIST_ID');
  expect(() => locate('/', {}, '')).toThrow('--list');
});

it.each([
  '{"list": "--home-alice-other--"}',
  '{"store": "postgres://x"}',
  '{"list": "../x"}',
  '{"list": 1}',
  '[]',
  '{',
])('refuses the project file %s', (content) => {
  expect(() => locate(scratch({ '.planloom.json': content }))).toThrow('.planloom.json');
});

it('gives a linked worktree the list of the same folder in the main one', () => {
  const top = scratch({
    'main/app/.planloom.json': '{}',
    'fake/app/.planloom.json': '{}',
    'fake/.git': 'gitdir: ../main/.git/worktrees/linked',
  });
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=t', '-c', 'user.email=t@example.com', ...args], {
      cwd: join(top, 'main'),
      stdio: 'pipe',
    });
  git('init');
  git('add', '.');
  git('commit', '-m', 'Start');
  git('worktree', 'add', '../linked');
  mkdirSync(join(top, 'linked/app/src'));
  expect(locate(join(top, 'linked/app/src')).id).toBe(encodeFolder(join(top, 'main/app')));
  expect(locate(join(top, 'fake/app')).id).toBe(encodeFolder(join(top, 'fake/app')));
});
