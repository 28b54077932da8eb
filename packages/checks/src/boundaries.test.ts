import fs from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { runInNewContext } from 'node:vm';
import { build } from 'esbuild';
import { expect, it } from 'vitest';
import { scratch } from '#scratch';
import { ROOT } from './support/paths.js';
import { sh } from './support/processes.js';

/** The package table of docs/architecture.md. `cli` and `checks` may import any package. */
const MAY_IMPORT = {
  core: [],
  storage: ['core'],
  format: ['core'],
  tools: ['core', 'storage', 'format'],
  postgres: ['core', 'storage'],
  git: ['core', 'storage'],
  board: ['core', 'storage', 'format', 'tools', 'runner'],
  runner: ['core', 'storage', 'format', 'tools'],
  mcp: ['core', 'storage', 'format', 'tools'],
  pi: ['core', 'storage', 'format', 'tools'],
};

function faultsIn(name, file, source) {
  const imports = [
    ...source.matchAll(/^(?:(?:import|export) (type )?[^;'=]*?from |import )'([^']+)'|\bimport\('([^']+)'\)/gm),
  ];
  return imports.flatMap(([, typeOnly, fixed, dynamic]) => {
    const path = fixed ?? dynamic;
    const sibling = /^(?:@planloom\/([^/]+)|planloom$)/.exec(path);
    const isAllowed = () => {
      if (path.startsWith('.'))
        return !relative(join(ROOT, 'packages', name), join(dirname(file), path)).startsWith('..');
      if (sibling)
        return (
          MAY_IMPORT[name].includes(sibling[1]) ||
          (name === 'pi' && ['@planloom/postgres', '@planloom/git'].includes(dynamic))
        );
      if (name === 'core') return ['zod/mini', 'immer'].includes(path);
      if (name === 'pi') return Boolean(typeOnly);
      return name !== 'format' || !path.startsWith('node:');
    };
    return isAllowed() ? [] : [`${relative(ROOT, file)} imports ${path}`];
  });
}

it.each(Object.keys(MAY_IMPORT))('%s imports only what the package table allows', (name) => {
  const folder = join(ROOT, 'packages', name, 'src');
  const files = fs
    .readdirSync(folder, { recursive: true })
    .filter((file) => /(?<!\.test)\.tsx?$/.test(file) && !file.startsWith('testing'));
  expect(files.length).toBeGreaterThan(0);
  expect(
    files.flatMap((file) => faultsIn(name, join(folder, file), fs.readFileSync(join(folder, file), 'utf8'))),
  ).toEqual([]);
});

it.each([
  ['core', "import fs from 'node:fs';"],
  ['format', "import type {\n  TodoStore,\n} from '@planloom/storage';"],
  ['storage', "export * from '../../tools/src/index.js';"],
  ['mcp', "const driver = await import('@planloom/postgres');"],
  ['pi', "import '@planloom/postgres';"],
  ['pi', "import { Theme } from '@mariozechner/pi-coding-agent';"],
])('would catch %s doing %s', (name, source) => {
  expect(faultsIn(name, join(ROOT, 'packages', name, 'src/index.ts'), source)).toHaveLength(1);
});

it("core bundles for a browser, and runs without Node's globals", async () => {
  const { outputFiles } = await build({
    entryPoints: [join(ROOT, 'packages/core/dist/index.js')],
    bundle: true,
    platform: 'browser',
    globalName: 'core',
    write: false,
  });
  const use = `core.createTodo({ todos: [], highWaterMark: 0 }, { subject: 'S', description: '' }, { id: '1', now: new Date() })`;
  const done = `core.updateTodo({ todos: [], highWaterMark: 0 }, ${use}, { status: 'completed' }, { now: new Date() }).todo.status`;
  expect(runInNewContext(`${outputFiles[0].text}; ${done}`, { TextEncoder })).toBe('completed');
});

it("a bundle that checks todos leaves out zod's compiler", async () => {
  const bundled = async (name, entry) => {
    const contents = `export { ${name} } from './packages/core/dist/${entry}.js'`;
    const { metafile } = await build({
      stdin: { contents, resolveDir: ROOT },
      bundle: true,
      metafile: true,
      write: false,
    });
    const { inputs } = Object.values(metafile.outputs)[0];
    return Object.keys(inputs).some((path) => path.endsWith('/compile.js') && inputs[path].bytesInOutput > 0);
  };
  expect([await bundled('parseTodo, loadList', 'index'), await bundled('bulkParser', 'internal')]).toEqual([
    false,
    true,
  ]);
});

it("the tools bundle for a browser, and run without Node's globals", async () => {
  const entryPoints = [join(ROOT, 'packages/tools/dist/browser.js')];
  const { outputFiles } = await build({
    entryPoints,
    bundle: true,
    platform: 'browser',
    globalName: 'tools',
    write: false,
  });
  const use = `const todos = tools.memoryTodoStore();
    const context = { todos: () => todos, owner: 'me', leases: tools.keepLeases() };
    tools.runTool('create_todo', { subject: 'S', description: '' }, context).then(() => tools.runTool('claim_todo', {}, context))`;
  const globals = { TextEncoder, queueMicrotask, structuredClone, setInterval: () => 1 };
  expect((await runInNewContext(`${outputFiles[0].text}; ${use}`, globals)).text).toContain('Claimed todo #1');
});

it('a Node bundle that left the lock addon behind is told so', async () => {
  const folder = scratch();
  const contents = `import { fileTodoStore } from './packages/storage/dist/index.js';
    fileTodoStore('list').transact((list) => list.retire(1)).catch((error) => console.log(error.hint))`;
  await build({
    stdin: { contents, resolveDir: ROOT },
    bundle: true,
    platform: 'node',
    outfile: join(folder, 'app.cjs'),
  });
  expect(sh([process.execPath, 'app.cjs'], { cwd: folder, env: {} })).toContain(
    'Mark "fs-native-extensions" as external',
  );
});
