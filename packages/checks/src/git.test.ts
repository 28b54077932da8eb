import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer as createHttpServer } from 'node:http';
import { join } from 'node:path';
import { readyTodos } from '@planloom/core';
import { todoStoreContract } from '@planloom/storage/contract';
import { addTodo, claim, readLog, undo } from '@planloom/tools';
import { expect, it, onTestFinished } from 'vitest';
import { scratch } from '#scratch';
import { bareRepository, gitDaemon, startRepository } from './support/git-remote.js';
import { sh } from './support/processes.js';
import { fillStore, sampleTodos } from './support/sample-list.js';
import { cli } from './testing/cli.js';
import { rawMcp } from './testing/raw-mcp.js';
import { onGit } from './testing/stores.js';

todoStoreContract('git', () => {
  const remote = bareRepository(scratch());
  const machines = [scratch(), scratch()];
  let opened = 0;
  return () => onGit(remote, { cacheDir: machines[opened++ % 2] });
});

const add = (store, subject = 'Job') => addTodo(store, { subject, description: '' });
const subjects = async (store) => (await store.read({ kind: 'all' })).todos.map(({ subject }) => subject);
const git = (cwd, ...args) =>
  sh(['git', '-c', 'user.name=T', '-c', 'user.email=t@example.com', ...args], {
    cwd,
    env: { PATH: process.env.PATH },
  }).trim();

async function served() {
  const daemon = await gitDaemon(bareRepository(scratch()));
  onTestFinished(daemon.close);
  return daemon;
}

function clones(count, remote = bareRepository(scratch())) {
  const machines = Array.from({ length: count }, () => cli({ PI_TODO_LIST_ID: '' }));
  for (const { cwd } of machines) {
    git(cwd, 'init');
    git(cwd, 'remote', 'add', 'origin', remote);
  }
  return [remote, ...machines];
}

it('recognizes a push whose answer was lost, and does not repeat it', async () => {
  const daemon = await served();
  const store = onGit(daemon.url);
  await add(store, 'First');
  daemon.cuts = (sent) => sent.includes('PACK');
  expect((await add(store, 'Second')).id).toBe('2');
  expect(await subjects(store)).toEqual(['First', 'Second']);
});

it('takes two connections for a write and one for a read, and answers from its copy when the remote is silent', async () => {
  const daemon = await served();
  const [, machine] = clones(1, daemon.url);
  const connectionsOf = async (line) => {
    daemon.connections = 0;
    expect((await machine.runAsync(line.split(' '))).status).toBe(0);
    return daemon.connections;
  };
  await connectionsOf('share');
  for (const line of ['add One', 'add Two --dep 1', 'claim', 'release 1', 'done 1', 'undo'])
    expect(await connectionsOf(line), line).toBe(2);
  for (const line of ['show 2', 'ready', 'log']) expect(await connectionsOf(line), line).toBe(1);

  daemon.delayMs = 3000;
  machine.env.PLANLOOM_GIT_TIMEOUT = '0.5';
  expect(await machine.runAsync(['show', '2'])).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/copy from 0 minutes ago.*no answer/),
  });
  expect((await machine.runAsync(['add', 'Three'])).status).toBe(3);
});

it.each([
  ['vanished', ['-d', 'refs/planloom/default']],
  ['gone backwards', ['refs/planloom/default', 'refs/planloom/default~']],
])('refuses a ref that has %s, and restores it from any clone', (state, change) => {
  const [remote, a, b] = clones(2);
  for (const line of ['share', 'add One', 'add Two']) a.json(line.split(' '));
  b.json(['share']);
  git(remote, 'update-ref', ...change);
  expect(a.run(['add', 'Three'])).toMatchObject({ status: 3, stderr: expect.stringContaining(state) });
  expect(b.json(['share', '--restore']).outcome).toBe('restored');
  expect(a.json(['add', 'Three']).id).toBe('3');
});

it("moves a list with its history, merges only on request, stops, and leaves the user's repository alone", async () => {
  const [, a, b] = clones(2);
  writeFileSync(join(a.cwd, '.git/hooks/pre-push'), '#!/bin/sh\nexit 1\n', { mode: 0o755 });
  const before = a.bash('find .git -type f | xargs cksum').stdout;
  const running = await rawMcp(a);
  for (const line of ['add One', 'add Gone', 'rm 2']) a.json(line.split(' '));
  expect(a.run(['share']).stderr).toContain('Everyone who can read the repository');
  expect((await running.call('create_todo', { subject: 'From a running host', description: '' })).details.todo.id).toBe(
    '3',
  );
  b.json(['add', 'Mine']);
  expect(b.run(['share']).stderr).toContain('--merge');
  expect(b.json(['share', '--merge'])).toMatchObject({ outcome: 'merged', todos: 3 });
  b.json(['undo', '3']);
  expect(b.json(['share', '--stop']).todos).toBe(4);
  b.json(['add', 'Local again']);
  expect([a.json(['list']).length, b.json(['list']).length, b.json(['log']).length]).toEqual([4, 5, 7]);
  expect(a.bash('find .git -type f | xargs cksum').stdout).toBe(before);
});

it('resumes a move that was cut short after its push, with what was done here meanwhile', () => {
  const [remote, a] = clones(1);
  a.json(['add', 'One']);
  // The hook ends the very process that is pushing, once the ref has moved.
  writeFileSync(join(remote, 'hooks/post-receive'), `#!/bin/sh\nrm "$0"; kill -9 $(cat ${a.cwd}/pid)\n`, {
    mode: 0o755,
  });
  a.bash('echo $$ > pid; exec "$0" "$bin" share');
  for (const line of ['add Two', 'note 1 Later']) a.json(line.split(' '));
  expect(a.json(['share']).outcome).toBe('moved');
  expect(a.json(['list'])).toMatchObject([{ id: '1', notes: [{ text: 'Later' }] }, { id: '2' }]);
});

it('refuses a name that looks like an option, a branch with other content and a newer layout, and prints no credential', () => {
  const [remote, a] = clones(1);
  expect(a.run(['list', '--store', 'git+--upload-pack=touch x']).status).toBe(2);
  git(a.cwd, 'commit', '--allow-empty', '-m', 'Code');
  git(a.cwd, 'push', 'origin', 'HEAD:refs/heads/main');
  expect(a.run(['share', '--ref', 'main']).stderr).toContain('is no Planloom list');
  writeFileSync(join(a.cwd, 'planloom.json'), '{"version":2}');
  for (const args of [
    ['add', 'planloom.json'],
    ['commit', '-m', 'Newer'],
    ['push', remote, 'HEAD:refs/planloom/default'],
  ])
    git(a.cwd, ...args);
  expect(a.run(['share']).stderr).toContain('layout version 2');
});

it('never waits at a password prompt, nor prints a credential', async () => {
  const server = createHttpServer((_request, response) =>
    response.writeHead(401, { 'www-authenticate': 'Basic' }).end(),
  ).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close());
  for (const user of ['', 'me:hunter2@']) {
    const { status, stderr } = await cli().runAsync([
      'add',
      'One',
      '--store',
      `git+http://${user}127.0.0.1:${server.address().port}/list`,
    ]);
    expect([status, stderr.includes('hunter2'), stderr.includes('no answer')]).toEqual([3, false, false]);
  }
});

it('misses the list at a new URL, survives a renamed remote, and keeps the edits made while apart', () => {
  const [, a] = clones(1);
  for (const line of ['add One', 'share']) a.json(line.split(' '));
  git(a.cwd, 'remote', 'set-url', 'origin', bareRepository(scratch()));
  expect(a.run(['add', 'Two']).stderr).toContain('vanished');
  a.json(['share', '--restore']);
  git(a.cwd, 'remote', 'rename', 'origin', 'up');
  for (const line of ['share --stop', 'done 1', 'share up --merge']) a.json(line.split(' '));
  expect(a.json(['list'])).toMatchObject([{ id: '1', status: 'completed' }]);
});

it('points to a shared list from a sub-folder, and when a new name hides it', () => {
  const project = cli({ PI_TODO_LIST_ID: '' });
  const app = join(project.cwd, 'app');
  startRepository(app)('remote', 'add', 'origin', bareRepository(join(project.cwd, 'remote.git')));
  mkdirSync(join(app, 'src'));
  project.options.cwd = app;
  for (const line of ['add One', 'share']) project.json(line.split(' '));
  expect(project.run(['add', 'Two', '-C', 'src']).stderr).toContain(`apart from the todos of ${app}`);
  const { stderr } = project.run(['init', 'named']);
  const steps = [...stderr.matchAll(/`planloom (.*?)`/g)].map(([, line]) => line.split(' '));
  expect(steps).toHaveLength(2);
  for (const step of steps) project.json(step);
  expect([project.json(['share']).todos, project.run(['list']).stderr]).toEqual([1, '']);
});

it('merges two lists that have been apart by field, with every note, claim and deletion', () => {
  const [remote, a, b] = clones(2);
  const on = (machine, ...lines) => lines.map((line) => machine.json(line.split(' ')));
  on(a, 'share', 'add Done', 'add Claimed', 'add Deleted', 'add Disputed', 'add Dropped');
  on(b, 'share');
  const earlier = git(remote, 'rev-parse', 'refs/planloom/default');
  on(a, 'done 1 --note Finished', 'edit 4 -d Mine --meta a=1', 'rm 5', 'add Local', 'edit 4 --add-dep 6');
  git(remote, 'update-ref', 'refs/planloom/default', earlier);
  on(b, 'edit 1 -p high', 'note 1 Urgent', 'claim 2 --owner bot', 'rm 3', 'edit 4 -d Theirs --meta b=2', 'add Shared');
  on(a, 'share --stop', 'edit 2 -p low');
  const { stdout } = a.run(['share', '--merge']);
  const texts = (...words) => words.map((word) => ({ text: expect.stringContaining(word) }));
  expect(b.json(['list'])).toMatchObject([
    { id: '1', status: 'completed', priority: 'high', notes: texts('Finished', 'Urgent') },
    { id: '2', priority: 'low', claim: { owner: 'bot' } },
    { id: '4', description: 'Theirs', metadata: { a: '1', b: '2' }, dependencies: ['7'], notes: texts('Mine') },
    { id: '6', subject: 'Shared' },
    { id: '7', subject: 'Local' },
  ]);
  expect(stdout.match(/#\d: .*/g)).toEqual(['#4: both sides changed its description; a note has what was left out']);
});

it('merges a list whose other side has been pruned, and a second one after the first has renumbered its todos', () => {
  const [remote, a, b, c] = clones(3);
  const on = (machine, ...lines) => lines.map((line) => machine.json(line.split(' ')));
  on(a, 'share', 'add Done', 'add Claimed', 'add Deleted');
  for (const machine of [b, c]) on(machine, 'share');
  const earlier = git(remote, 'rev-parse', 'refs/planloom/default');
  on(a, 'done 1', 'edit 2 --subject First', 'claim 2 --owner bot', 'rm 3', 'add Moved', 'add Junk', 'add Regretted');
  on(c, 'edit 2 --subject Second', 'release 2 --force', 'edit 4 -p high', 'done 4 --note Ready', 'rm 5');
  git(remote, 'update-ref', 'refs/planloom/default', earlier);
  on(b, `prune --older-than ${new Date().toISOString()}`, 'edit 1 -p low', 'add Four', 'add Five', 'add Six');
  on(a, 'share --stop', 'share --merge', 'rm 9');
  on(c, 'share --stop');
  expect(c.run(['share', '--merge']).stdout).not.toMatch(/#\d: /);
  expect(b.json(['list'])).toMatchObject([
    { id: '1', status: 'completed', priority: 'low' },
    { id: '2', status: 'open', subject: 'Second' },
    ...['Four', 'Five', 'Six'].map((subject) => ({ subject })),
    { id: '7', subject: 'Moved', status: 'completed', priority: 'high', notes: [{ text: 'Ready' }] },
  ]);
});

it('says that a write with no answer may yet land, and refuses once to repeat it when it has', async () => {
  const remote = bareRepository(scratch());
  const daemon = await gitDaemon(remote);
  onTestFinished(daemon.close);
  const [, a] = clones(1, daemon.url);
  for (const line of ['share', 'add One']) await a.runAsync(line.split(' '));
  // The host takes the objects and moves the ref only later, while a gateway cuts off its answer.
  writeFileSync(join(remote, 'hooks/update'), '#!/bin/sh\necho $3 > late; exit 1\n', { mode: 0o755 });
  daemon.cuts = (sent) => sent.includes('PACK');
  expect((await a.runAsync(['add', 'Two'])).stderr).toContain('may have been applied');
  daemon.cuts = undefined;
  rmSync(join(remote, 'hooks/update'));
  git(remote, 'update-ref', 'refs/planloom/default', readFileSync(join(remote, 'late'), 'utf8').trim());
  expect(await a.runAsync(['add', 'Two'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('(add #2) has been applied'),
  });
  expect((await a.runAsync(['add', 'Two'])).stdout).toContain('#3');
});

it.each([
  ['sha1', 'sha256'],
  ['sha256', 'sha1'],
])("writes to a %s remote under the person's name, where their default is %s", (format, GIT_DEFAULT_HASH) => {
  const remote = scratch();
  git(remote, 'init', '--bare', `--object-format=${format}`);
  const [, a, b] = clones(2, remote);
  for (const { env } of [a, b]) Object.assign(env, { GIT_DEFAULT_HASH, GIT_DEFAULT_REF_FORMAT: 'reftable' });
  for (const setting of ['name Kim', 'email kim@example.com']) git(a.cwd, 'config', ...`user.${setting}`.split(' '));
  for (const line of ['share', 'add One']) a.json(line.split(' '));
  expect(git(remote, 'log', '--format=%cn <%ce>', 'refs/planloom/default')).toBe('Kim <kim@example.com>');
  b.json(['share']);
  expect(b.json(['add', 'Two']).id).toBe('2');
  expect(b.bash('git --git-dir .pi/agent/git/* for-each-ref | wc -l').stdout.trim()).toBe('1');
});

it('sends the writes that wait in one process as one push, less any that is refused', async () => {
  const remote = bareRepository(scratch());
  const store = onGit(remote);
  const results = await Promise.allSettled(['A', ' ', 'B', 'C'].map((subject) => add(store, subject)));
  expect([results.map(({ value }) => value?.id), await subjects(store)]).toEqual([
    ['1', undefined, '2', '3'],
    ['A', 'B', 'C'],
  ]);
  expect(git(remote, 'rev-list', '--count', '--all')).toBe('1');
});

it('records racing undos of one claim once', async () => {
  const remote = bareRepository(scratch());
  const stores = [1, 2, 3].map(() => onGit(remote, { cacheDir: scratch() }));
  await add(stores[0]);
  await claim(stores[0], { owner: 'me' });
  await Promise.allSettled(stores.map((store) => undo(store, { owner: 'me' }, 2)));
  expect((await readLog(stores[0])).entries.map(({ action }) => action)).toEqual(['undo', 'claim', 'add']);
});

it('claims the best todo of a long list after another machine has changed it, and after its index is damaged', async () => {
  const [remote, cacheDir] = [bareRepository(scratch()), scratch()];
  const [ours, theirs] = [onGit(remote, { cacheDir }), onGit(remote, { cacheDir: scratch() })];
  await fillStore(theirs, sampleTodos(1100));
  const claimsBest = async () => {
    const list = await theirs.read({ kind: 'all' });
    expect((await claim(ours, { owner: 'me' })).id).toBe(readyTodos(list, list.now)[0].id);
  };
  await claimsBest();
  await addTodo(theirs, { subject: 'Urgent', description: '', priority: 'high' });
  await claimsBest();
  writeFileSync(join(cacheDir, readdirSync(cacheDir)[0], 'planloom-index'), '{');
  await claimsBest();
});
