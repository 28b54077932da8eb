// Checkouts are used again, since writing every file anew is most of a short attempt. All that one keeps of its last
// use is the tracked files that are still as git wrote them.

import fs from 'node:fs';
import { join, posix } from 'node:path';
import { guarded } from '@planloom/storage/internal';
import { LONGEST_TIMER_MS } from '@planloom/tools/internal';
import { changesBetween, repositoryAt } from '../git/repository.js';
import type { Run } from '../types.js';
import type { Checkout } from './checkout.js';
import { checkoutsFolder, removeFolder, repositoryMaker, workingTreeIn } from './checkout.js';

/** A check never runs where an agent has. */
type Use = 'agent' | 'check';

export interface CheckoutPool {
  take(use: Use, commit: string, signal: AbortSignal): Promise<Checkout>;
  /** All that was started in it has to have ended. */
  release(checkout: Checkout): void;
  close(): Promise<void>;
}

/** A folder as it was last filled. Its index is kept beside it, out of any command's way. */
interface Filled {
  use: Use;
  home: string;
  commit: string;
  files: ReadonlySet<string>;
}

/** Whatever the person has set, git has to notice each file that was touched. */
const EXACTLY = ['trustctime=true', 'checkStat=default', 'ignoreStat=false', 'splitIndex=false'].flatMap((setting) => [
  '-c',
  `core.${setting}`,
]);
const copyIndex = (from: string, to: string): void => fs.cpSync(from, to, { preserveTimestamps: true });

/** Removes all but the tracked files. `git clean` would leave a nested `.git`, a submodule's files and a folder's mode. */
async function sweep(top: string, files: ReadonlySet<string>, mode: number): Promise<void> {
  const folders = new Set(['.']);
  for (const file of files)
    for (let folder = posix.dirname(file); !folders.has(folder); folder = posix.dirname(folder)) folders.add(folder);
  const left = ['.'];
  for (const folder of left) {
    fs.chmodSync(join(top, folder), mode);
    for (const entry of fs.readdirSync(join(top, folder), { withFileTypes: true })) {
      const path = folder === '.' ? entry.name : `${folder}/${entry.name}`;
      if (entry.isDirectory() && folders.has(path)) left.push(path);
      else if (entry.isDirectory() || !files.has(path)) await removeWhole(join(top, path));
    }
  }
}

async function removeWhole(path: string): Promise<void> {
  await removeFolder(path);
  // A name that is not UTF-8 cannot be removed by this one, and must not stay unnoticed.
  if (path.includes('\ufffd') || fs.lstatSync(path, { throwIfNoEntry: false }))
    throw new Error(`Cannot remove ${path}`);
}

async function clear(run: Run, { home, commit: last, files }: Filled, commit: string): Promise<void> {
  const top = workingTreeIn(home, run);
  const changes = last === commit ? [] : await changesBetween(run.repository, last, commit);
  if (changes.some(({ path }) => posix.basename(path) === '.gitattributes') || !fs.lstatSync(top).isDirectory())
    throw new Error('The files that have not changed would not be as a fresh checkout has them');
  for (const name of fs.readdirSync(home)) if (join(home, name) !== top) await removeWhole(join(home, name));
  await sweep(top, files, fs.statSync(checkoutsFolder(run)).mode);
}

export function checkoutPool(run: Run): CheckoutPool {
  const makeRepository = repositoryMaker(run);
  const idle: Filled[] = [];
  const inUse = new Map<number, Filled | undefined>();

  const fill = async (use: Use, commit: string, slot: number, signal: AbortSignal, old?: Filled): Promise<Checkout> => {
    fs.mkdirSync(checkoutsFolder(run), { recursive: true });
    const home = old?.home ?? fs.realpathSync(fs.mkdtempSync(join(checkoutsFolder(run), `${use}-`)));
    try {
      if (old) await clear(run, old, commit);
      const checkout = await makeRepository(home, commit, slot);
      const { cwd, gitDir, env, git } = checkout;
      if (old) copyIndex(`${home}.index`, join(gitDir, 'index'));
      // This may download large files, or the contents that a partial clone lacks.
      const inTime = AbortSignal.any([signal, AbortSignal.timeout(Math.min(run.timeoutMs, LONGEST_TIMER_MS))]);
      await repositoryAt(cwd, gitDir, env, inTime).git([...EXACTLY, 'reset', '--quiet', '--hard']);
      copyIndex(join(gitDir, 'index'), `${home}.index`);
      fs.mkdirSync(checkout.projectFolder, { recursive: true });
      inUse.set(slot, { use, home, commit, files: new Set((await git(['ls-files', '-z'])).split('\0')) });
      return checkout;
    } catch (error) {
      await removeFolder(home);
      if (!old || signal.aborted) throw error;
      return fill(use, commit, slot, signal);
    }
  };

  return {
    take(use, commit, signal) {
      let slot = 1;
      while (inUse.has(slot)) slot++;
      inUse.set(slot, undefined);
      const at = idle.findLastIndex((each) => each.use === use);
      const [old] = at < 0 ? [] : idle.splice(at, 1);
      return guarded(run.folder, () => fill(use, commit, slot, signal, old)).catch((error: unknown) => {
        inUse.delete(slot);
        throw error;
      });
    },
    release({ slot }) {
      idle.push(inUse.get(slot) as Filled);
      inUse.delete(slot);
    },
    close: () => removeFolder(checkoutsFolder(run)),
  };
}
