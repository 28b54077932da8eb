// What an agent changed, whatever it did with git on the way.

import fs from 'node:fs';
import { join } from 'node:path';
import type { FileChange } from '../git/repository.js';
import { changesBetween } from '../git/repository.js';
import type { Checkout } from './checkout.js';
import { submoduleEdits, submoduleProblem } from './submodules.js';

/** How the checkout stood when the agent got it. */
export interface Handover {
  start: string;
  /** The tree that the agent was given: that of `start`, or the kept work on it. */
  tree: string;
  /** The tree once the setup had run. */
  setUp: string;
  submodules: ReadonlyMap<string, string>;
}

async function snapshot({ git, gitDir }: Checkout): Promise<string> {
  // All of the agent's processes have ended, so a lock is one that they left.
  fs.rmSync(join(gitDir, 'index.lock'), { force: true });
  await git(['add', '--all', '--sparse']);
  return git(['write-tree']);
}

/** Runs `setup`. The files that it changes are no part of the work, unless the agent changes them again. */
export async function excludingChanges(
  checkout: Checkout,
  start: string,
  tree: string,
  setup?: () => Promise<void>,
): Promise<Handover> {
  await setup?.();
  const setUp = setup ? await snapshot(checkout) : tree;
  if (setUp !== tree) await checkout.git(['read-tree', '--reset', tree]);
  return { start, tree, setUp, submodules: await submoduleEdits(checkout) };
}

async function changedLines({ git }: Checkout, from: string, to: string): Promise<number> {
  const counts = (await git(['diff-tree', '-r', '--numstat', '--no-renames', from, to])).matchAll(/^(\S+)\t(\S+)\t/gm);
  return [...counts].reduce((sum, [, added, removed]) => sum + 1 + (Number(added) || 0) + (Number(removed) || 0), 0);
}

/**
 * The commit that the agent's changes are to. That is the start, unless it went to another commit and worked from
 * there. If it moved only `HEAD`, as `reset` and `commit --amend` do, its files are still nearer to the start.
 */
async function baseOf(checkout: Checkout, start: string, tree: string): Promise<string> {
  const head = await checkout.commitOf('HEAD');
  if (!head || head === start) return start;
  const others = checkout.given.map((commit) => `^${commit}\n`).join('');
  const own = await checkout.git(
    ['rev-list', '--first-parent', '--ignore-missing', '--stdin', head, '--not', '--remotes'],
    others,
  );
  const base = own === '' ? head : await checkout.commitOf(`${own.split('\n').at(-1)}^`);
  if (!base || base === start) return start;
  return (await changedLines(checkout, start, tree)) < (await changedLines(checkout, base, tree)) ? start : base;
}

/** The files that git would only renormalize, such as one that was committed with CRLF against its attributes. */
async function untouched({ git }: Checkout, changes: readonly FileChange[]): Promise<string[]> {
  const files = changes.filter(
    ({ status, mode, oldMode, path }) =>
      status === 'M' && mode === oldMode && mode.startsWith('100') && !/^"|[\r\n\ufffd]/.test(path),
  );
  if (files.length === 0) return [];
  const blobs = (
    await git(['hash-object', '--no-filters', '--stdin-paths'], files.map(({ path }) => `${path}\n`).join(''))
  ).split('\n');
  return files.filter(({ oldBlob }, at) => blobs[at] === oldBlob).map(({ path }) => path);
}

async function restore({ git }: Checkout, paths: readonly string[], source: string): Promise<void> {
  if (paths.length > 0)
    await git(
      ['--literal-pathspecs', 'reset', '--quiet', '--pathspec-from-file=-', '--pathspec-file-nul', source],
      paths.join('\0'),
    );
}

/** The agent's changes as a tree and the commit that it is based on. `problem` says why they cannot land. */
export async function ownChanges(
  checkout: Checkout,
  { start, tree: given, setUp, submodules }: Handover,
): Promise<{ base: string; tree: string; isEmpty: boolean; problem?: string | undefined }> {
  const left = await snapshot(checkout);
  const base = await baseOf(checkout, start, left);
  const pathsBetween = async (from: string, to: string): Promise<string[]> =>
    (await changesBetween(checkout, from, to)).map(({ path }) => path);
  if (setUp !== given) {
    const touched = new Set(await pathsBetween(setUp, left));
    await restore(
      checkout,
      (await pathsBetween(given, setUp)).filter((path) => !touched.has(path)),
      base === start ? given : base,
    );
  }
  const staged = setUp === given ? left : await checkout.git(['write-tree']);
  const changes = await changesBetween(checkout, base, staged);
  const same = await untouched(checkout, changes);
  await restore(checkout, same, base);
  const tree = same.length > 0 ? await checkout.git(['write-tree']) : staged;
  return {
    base,
    tree,
    isEmpty: changes.length === same.length,
    problem: await submoduleProblem(checkout, changes, submodules),
  };
}
