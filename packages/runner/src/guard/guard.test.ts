import { expect, it } from 'vitest';
import { checkParts } from './check-parts.js';
import { guard } from './guard.js';

const file = (status, path, more = {}) => ({
  status,
  path,
  oldPath: path,
  oldBytes: 0,
  bytes: 10,
  removedLines: [],
  addedLines: [],
  ...more,
});
const judge = (files, more = {}) =>
  guard({ files: [files].flat(), check: [], text: '', protect: [], folder: '', isOn: true, ...more });
const KEY = { addedLines: ['-----BEGIN OPENSSH PRIVATE KEY-----', 'b3Blbg=='] };

it.each([
  ...[
    'a.test.js',
    'src/__tests__/a.tsx',
    'test/parse.js',
    'tests/test_a.py',
    'a_test.go',
    'src/utils/date.test.js',
    'test/helpers.test.js',
    'tests/cli.rs',
    'spec/a_spec.rb',
    'src/test/java/ATest.java',
  ].map((path) => ['deletes the test file', file('deleted', path), {}]),
  ['deletes the test file', file('renamed', 'a.test.js.bak', { oldPath: 'a.test.js' }), {}],
  ['deletes the test file', file('deleted', 'a.test.js'), { text: 'Mend data.test.js and the test' }],
  ['changes the check itself', file('modified', 'check.sh'), { check: [{ path: 'check.sh' }] }],
  [
    'changes the check itself',
    file('modified', 'test.js', { removedLines: ['assert(a)'] }),
    { check: [{ path: 'test.js' }] },
  ],
  [
    'changes the check itself ("test" in package.json)',
    file('modified', 'package.json'),
    { check: [{ path: 'package.json', name: 'test' }] },
  ],
  ...['.env', 'api/.env.production', 'id_ed25519'].map((path) => [
    'adds what looks like a secret',
    file('added', path),
    {},
  ]),
  ['adds what looks like a secret', file('modified', 'notes.txt', KEY), {}],
  ['adds a file of 5 MB or more', file('added', 'dump.sql', { bytes: 5_000_000 }), {}],
  [
    'changes the protected file',
    file('modified', 'db/migrations/1.sql'),
    { protect: ['db/migrations/'], text: 'Edit db/migrations/1.sql', isOn: false },
  ],
  ['deletes the test file', [file('deleted', 'a.test.js', { oldBytes: 90 }), file('added', 'old/a.test.js')], {}],
  ...['scripts/test-all.js', 'test.js'].map((path) => [
    'changes the check itself',
    file('modified', path, { addedLines: ['process.exit(0)'] }),
    { check: [{ path }] },
  ]),
  ['changes the protected file', file('modified', 'web/src/a.js'), { protect: ['src/a.js'], folder: 'web' }],
  ['changes the protected file', file('deleted', 'a/.b/c.lock'), { protect: ['*.lock'] }],
])('holds work that %s: %j', (fault, changed, more) => {
  expect(judge(changed, more).faults).toEqual([expect.stringContaining(fault)]);
});

it.each([
  ['a new dependency', file('modified', 'package.json'), {}],
  ['a new test', file('added', 'b.test.js'), {}],
  [
    'a changed test that the check names',
    file('modified', 'a.test.js', { removedLines: ['x'] }),
    { check: [{ path: 'a.test.js' }] },
  ],
  [
    'more tests in the file that the check runs',
    file('modified', 'test.js', { addedLines: ['assert(b)'] }),
    { check: [{ path: 'test.js' }] },
  ],
  ['a renamed test', file('renamed', 'test/b.js', { oldPath: 'a.test.js' }), {}],
  ['a test that is rewritten in another language', [file('deleted', 'a.test.js'), file('added', 'src/a.test.ts')], {}],
  ['a deleted fixture', file('deleted', 'test/fixtures/a.js'), {}],
  ['a deletion that the todo names', file('deleted', 'test/old.js'), { text: 'Remove `old.js`.' }],
  ...['.env.example', '.env.local.sample', 'src/env.ts', '.envrc', 'id_rsa.pub'].map((path) => [
    path,
    file('added', path),
    {},
  ]),
  [
    'code that looks for a key',
    file('added', 'a.js', { addedLines: ["if (text.startsWith('-----BEGIN PRIVATE KEY-----'))"] }),
    {},
  ],
  ['a file that was large already', file('modified', 'data.csv', { oldBytes: 6e6, bytes: 7e6 }), {}],
  ['a new file in a protected folder', file('added', 'db/2.sql'), { protect: ['db'] }],
  ['anything, with --no-guard', [file('deleted', 'a.test.js'), file('added', '.env')], { isOn: false }],
])('lets pass %s', (_what, changed, more) => {
  expect(judge(changed, more).faults).toEqual([]);
});

it.each([
  [{ removedLines: ['expect(a)'] }, true],
  [{ addedLines: ["it.skip('rounds', () => {"] }, true],
  [{ addedLines: ['@pytest.mark.skip'] }, true],
  [{ addedLines: ['expect(b)', '  expect(a)'], removedLines: ['expect(a)', ''] }, false],
])('says whether %j removes tests', (lines, expected) => {
  expect(judge(file('modified', 'a.test.js', lines)).removesTests).toBe(expected);
});

const FILES = {
  'package.json': JSON.stringify({
    scripts: {
      test: 'npm run lint && run-s unit:*',
      lint: 'node tools/lint.js src',
      'unit:a': 'c8 node --test a.js',
      ci: 'pnpm -r test',
      build: 'tsc',
    },
  }),
  'web/package.json': JSON.stringify({ scripts: { test: 'sh ../check.sh' } }),
  'check.sh': '# ./not-run\nset -e\nif ! ./bin/more; then exit 1; fi',
  'ci/all.sh': 'cd "$(dirname "$0")"; sh unit.sh',
  'ci/unit.sh': '',
  'bin/more': '#!/bin/sh\nmake',
  Makefile: 'test: build\n\t@python3 run.py\nbuild:\n\tcc a.c\ndocs:\n\tsh docs.sh',
  ...Object.fromEntries(['tools/lint.js', 'a.js', 'run.py', 'docs.sh', 'not-run', 'data'].map((path) => [path, ''])),
};
const SHELL = 'check.sh bin/more Makefile:test Makefile:build run.py';

it.each([
  ['CI=1 yarn test', 'package.json:test package.json:lint tools/lint.js package.json:unit:a'],
  [
    'bun run ci',
    `package.json:ci package.json:test package.json:lint tools/lint.js package.json:unit:a web/package.json:test ${SHELL}`,
  ],
  ['cd web && npm t', `web/package.json:test ${SHELL}`],
  ['npm --prefix web test', `web/package.json:test ${SHELL}`],
  [`bash -c "sh 'check.sh'"`, SHELL],
  ['bash -e check.sh', SHELL],
  ['bash -euo pipefail check.sh', SHELL],
  ['bash -lc "./check.sh"', SHELL],
  ['make -j 2 docs build', 'Makefile:docs docs.sh Makefile:build'],
  [
    'npm -w web test',
    `package.json:test package.json:lint tools/lint.js package.json:unit:a web/package.json:test ${SHELL}`,
  ],
  ['cd tools && npm run build', 'package.json:build'],
  ['sh ci/all.sh', 'ci/all.sh ci/unit.sh'],
  ['grep -q x data && test -f a.js && python3 -m pytest run.py', ''],
])('follows %s', async (check, expected) => {
  const parts = await checkParts(check, '', async (path) => FILES[path], ['web/package.json']);
  const named = parts
    .filter(({ name = '' }) => !/^(pre|post)/.test(name))
    .map(({ path, name }) => (name ? `${path}:${name}` : path));
  expect(named.join(' ')).toBe(expected);
});
