// What a command says has happened is what has happened.
import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { writeFile } from './support/paths.js';
import { sh } from './support/processes.js';
import { sampleTodos, writeTodoFiles } from './support/sample-list.js';
import { cli } from './testing/cli.js';

const EXPIRED = { status: 'in_progress', claim: { owner: 'gone', expiresAt: '2001-01-01T00:00:00Z' } };
const put = ({ todosDir }, id, fields = {}) =>
  writeFile(join(todosDir, `${id}.json`), { subject: `Task ${id}`, ...fields });

describe('output', () => {
  it.each(['export', 'list', 'list --json', 'graph --format dot'])(
    'of %s that is cut short is a failure',
    (command) => {
      const project = cli();
      writeTodoFiles(project.todosDir, sampleTodos(200));
      expect(project.bash(`ulimit -f 2; planloom ${command} > out`)).toMatchObject({
        status: 3,
        stderr: expect.stringContaining('cut short'),
      });
    },
  );

  it('and warnings that nobody reads are no failure, and do not hide one', () => {
    const project = cli();
    writeTodoFiles(project.todosDir, sampleTodos(3000));
    writeFile(join(project.todosDir, '1.json'), '{');
    const statusOf = (command) => project.bash(`set -o pipefail; planloom ${command} 2>&1 | true`).status;
    expect(['list', 'list --search nothing', 'show 9999', 'show 9999 --json'].map(statusOf)).toEqual([0, 0, 1, 1]);
  });

  it('of watch names a store that fails, and goes on when it is back', async () => {
    const project = cli();
    put(project, 1);
    project.json(['plan', 'write'], '[]');
    const watcher = project.start(['watch']);
    await vi.waitFor(() => expect(watcher.stdout).toContain('Task 1'), 20_000);
    fs.rmSync(project.plansDir, { recursive: true });
    fs.writeFileSync(project.plansDir, '');
    await vi.waitFor(() => expect(watcher.stdout).toContain('Error: Cannot use'), 20_000);
    fs.rmSync(project.plansDir);
    put(project, 2);
    await vi.waitFor(() => expect(watcher.stdout).toContain('Task 2'), 20_000);
  });
});

describe('a change of status', () => {
  it('starts a todo whose claim has expired', () => {
    const project = cli();
    put(project, 1, EXPIRED);
    expect([project.run(['start', '1']).stdout, project.json(['ready'])]).toEqual(['Started #1 Task 1\n', []]);
  });

  it.each([['start', '--json'], ['done'], ['done', '--json'], ['edit', '--status', 'done']])(
    'by %s %s warns of what blocks it',
    (...args) => {
      const project = cli();
      put(project, 1);
      put(project, 2, { dependencies: [1] });
      expect(project.run([...args, '2'])).toMatchObject({
        status: 0,
        stderr: expect.stringContaining('still blocked by #1'),
      });
    },
  );

  it('is refused in the words that fit who asks', () => {
    const { run, json } = cli();
    json(['add', 'Job']);
    json(['claim', '--owner', 'me']);
    const call = ['call', 'delete_todo', '{"id":1}'];
    expect(run(call).stderr).toBe(`${JSON.parse(run([...call, '--json']).stdout).text}\n`);
    for (const args of [
      ['claim', '1'],
      ['call', 'claim_todo', '{"id":1}'],
    ])
      expect(run([...args, '--owner', 'me']).stderr).toContain('That is your own name');
  });
});

describe('a checklist', () => {
  const nested = (levels) =>
    `${Array.from({ length: levels }, (_, at) => `${'  '.repeat(at)}- [ ] ${at}\n`).join('')}- [ ] Last`;

  it('comes in whole up to 200 levels, and is refused past that', () => {
    const { run, json } = cli();
    expect(run(['import', '-'], nested(201))).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('line 201: nested too deeply'),
    });
    expect(json(['import', '-'], nested(200)).created).toHaveLength(201);
  });

  // At this size, a pattern that tries every split of the blanks would not finish before the process is ended.
  it.each([
    (blanks) => `- [ ] A\n\n<div>\n${blanks}x\n`,
    (blanks) => `- [${blanks}nope\n- [ ] A`,
    (blanks) => `{"uuid":"a","description":"A"}${blanks.replaceAll(' ', '\n')}`,
  ])('or other file with two million blanks is read (%#)', (make) => {
    const { stdout } = cli().run(['import', '-'], make(' '.repeat(2_000_000)), { timeout: 60_000 });
    expect(stdout).toContain('Imported 1 todo');
  });
});

describe('a move that was cut short', () => {
  const todo = (id, dependencies = []) => ({
    id,
    subject: `Task ${id}`,
    dependencies,
    createdAt: '2020-01-01T00:00:00.000Z',
    updatedAt: '2020-01-01T00:00:00.000Z',
  });
  const outline = ({ json }) =>
    json(['list']).map(({ id, subject, dependencies }) => `${id} ${subject} ${dependencies}`.trim());
  const resume = (todos, written, meanwhile) => {
    const project = cli();
    for (const each of todos.filter(({ id }) => written.includes(id))) put(project, each.id, each);
    project.run(meanwhile);
    for (const _ of [1, 2]) project.json(['import', '-'], JSON.stringify({ highWaterMark: 6, todos }));
    return project;
  };

  it('keeps the ids that are free after an add, and no dependency comes to mean the new todo', () => {
    const project = resume([todo('1', ['2']), todo('3', ['1']), todo('5', ['3'])], ['1'], ['add', 'Unrelated']);
    expect(outline(project)).toEqual(['1 Task 1', '2 Unrelated', '3 Task 3 1', '5 Task 5 3']);
    expect(project.json(['add', 'Next']).id).toBe('7');
  });

  it('gives no deleted id to the rest after doctor has raised the mark', () => {
    const project = resume([todo('1', ['3']), todo('2'), todo('3', ['4'])], ['3'], ['doctor', '--fix']);
    expect(outline(project)).toEqual(['3 Task 3 4', '7 Task 1 3', '8 Task 2']);
    expect(project.json(['ready']).map(({ id }) => id)).toEqual(['3', '8']);
  });
});

it('promote calls an abandoned dependency that', () => {
  const { json } = cli();
  json(['plan', 'write'], '[{"content":"Old","status":"abandoned"},{"content":"New","dependencies":["t1"]}]');
  expect(json(['plan', 'promote']).changed).toEqual(['#1 "New": dropped its dependency on "t1" (abandoned)']);
});

describe('the wrong list', () => {
  it('is named by the write that starts it, in a sub-folder or a worktree, once', () => {
    const { run, cwd, options } = cli({ PI_TODO_LIST_ID: '' });
    const git = (...args) =>
      sh(['git', '-C', 'app', '-c', 'user.name=t', '-c', 'user.email=t@example.com', ...args], options);
    fs.mkdirSync(join(cwd, 'app/src'), { recursive: true });
    git('init');
    git('commit', '--allow-empty', '-m', 'Start');
    git('worktree', 'add', '../tree');
    const warns = (folder) => run(['-C', folder, 'add', 'Job', '--json']).stderr.includes('planloom init');
    expect(['app', 'app/src', 'app/src', 'tree', 'tree'].map(warns)).toEqual([false, true, false, true, false]);
  });

  it('can be found and adopted after a rename, with its plans, but never over another', () => {
    const { run, json, cwd } = cli({ PI_TODO_LIST_ID: '' });
    for (const name of ['old', 'other']) {
      fs.mkdirSync(join(cwd, name));
      json(['-C', name, 'add', `From ${name}`]);
    }
    json(['-C', 'old', 'plan', 'write'], '[{"content":"Step"}]');
    fs.renameSync(join(cwd, 'old'), join(cwd, 'new'));
    json(['-C', 'new', 'plan', 'write', '--session', 'fresh'], '[{"content":"Since"}]');
    expect(run(['-C', 'new', 'list']).stderr).toContain('planloom lists');
    const old = json(['lists']).find(({ id }) => id.endsWith('-old--'));
    expect(old).toMatchObject({ todos: 1, unfinished: 1, sessions: 1, current: false });

    expect(['../x', old.id].map((id) => run(['-C', 'other', 'lists', '--adopt', id]).status)).toEqual([1, 1]);
    json(['-C', 'new', 'lists', '--adopt', old.id]);
    expect(json(['-C', 'new', 'list'])).toMatchObject([{ subject: 'From old' }]);
    expect(json(['-C', 'new', 'lists'])).toMatchObject([
      { todos: 1, sessions: 2, current: true },
      { todos: 1, sessions: 0 },
    ]);
  });
});

describe('input as people type it', () => {
  it('is taken as they mean it', () => {
    const project = cli();
    const { json, run } = project;
    expect(JSON.parse(run(['add', '--json', 'true', 'story', '-d', '-'], 'Piped\n').stdout)).toMatchObject({
      subject: 'true story',
      description: 'Piped',
    });
    put(project, 2, { status: null, createdAt: null });
    put(project, 3, { status: 'InProgress' });
    expect(json(['edit', '1', '--status', 'done', '--force', 'true']).status).toBe('completed');
    const ids = (...flags) => json(['list', ...flags]).map(({ id }) => id);
    expect([ids('--status', 'todo', '--status', 'inprogress'), ids('--status', 'done,open')]).toEqual([
      ['2', '3'],
      ['1', '2'],
    ]);
  });
});

describe("other people's things", () => {
  it('are left alone by doctor', () => {
    const project = cli();
    put(project, 1, { status: 'review' });
    for (const name of ['notes.tmp', '.draft.tmp']) writeFile(join(project.todosDir, name), 'Mine');
    expect(project.run(['doctor', '--fix']).stdout).toContain('By hand: Correct that field');
    expect(fs.readdirSync(project.todosDir)).toEqual(expect.arrayContaining(['1.json', 'notes.tmp', '.draft.tmp']));
  });

  it.each([0o600, 0o666])('keep their mode, %i, through an edit', (mode) => {
    const project = cli();
    put(project, 1);
    fs.chmodSync(join(project.todosDir, '1.json'), mode);
    project.json(['done', '1']);
    expect(fs.statSync(join(project.todosDir, '1.json')).mode & 0o777).toBe(mode);
  });
});

it('show calls a list long by its todos, not by its mark', () => {
  const project = cli();
  put(project, 1);
  put(project, 2, { dependencies: [1] });
  writeFile(join(project.todosDir, '.high-water-mark'), '5000');
  expect(project.run(['show', '1'])).toMatchObject({ stdout: expect.stringContaining('Needed by'), stderr: '' });
  writeTodoFiles(project.todosDir, sampleTodos(1001));
  expect(project.run(['show', '1']).stderr).toContain('This list is long');
});
