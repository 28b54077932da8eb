import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import { join } from 'node:path';
import type { Queue } from '@planloom/storage';
import { createQueue, gitComplaint, unlessMissing } from '@planloom/storage/internal';
import type { Run } from './types.js';

/** git reads all of a repository's worktrees while it adds one, and trips over one that is half made. */
export const oneAtATime: Queue = createQueue();

export interface Worktree {
  path: string;
  /** Runs `step`. The files that it changes are no part of the work, unless they are changed again. */
  apart<T>(step: () => Promise<T>): Promise<T>;
  /** The changes so far as one commit on no branch, or `undefined` if there are none. */
  work(): Promise<{ commit: string; tree: string } | undefined>;
  /** Makes a clean checkout of `base`, without ignored files, and stages `work` on it. Returns the files that conflict. */
  rebuild(base: string, work?: string): Promise<string[]>;
  /** Commits what `rebuild` staged, unless that is nothing. */
  commit(base: string, message: string): Promise<string | undefined>;
  remove(): Promise<void>;
}

const prefixOf = ({ key }: Run): string => `planloom-${key}-`;

async function removeNamed(run: Run, name: string): Promise<void> {
  const remove = (path: string): Promise<void> => fs.promises.rm(path, { recursive: true, force: true, maxRetries: 3 });
  // A folder that cannot be removed is tried again by the next run.
  await remove(join(run.folder, name)).catch(() => {});
  await oneAtATime(() => remove(join(run.repository.gitDir, 'worktrees', name)));
}

/** By hand, since `git worktree prune` would also drop the user's own. */
export async function removeAllWorktrees(run: Run): Promise<void> {
  const names = [run.folder, join(run.repository.gitDir, 'worktrees')].flatMap(
    (folder) => unlessMissing(() => fs.readdirSync(folder)) ?? [],
  );
  for (const name of new Set(names)) if (name.startsWith(prefixOf(run))) await removeNamed(run, name);
}

export async function addWorktree(run: Run, label: string, start: string): Promise<Worktree> {
  const name = `${prefixOf(run)}${label}-${randomUUID().slice(0, 4)}`;
  const path = join(run.folder, name);
  const { repository } = run;
  await oneAtATime(() => repository.git(['worktree', 'add', '--quiet', '--detach', '--no-checkout', path, start]));
  // Named outright: if an agent removed its `.git`, git would go looking in the folders above.
  const own = [`--git-dir=${join(repository.gitDir, 'worktrees', name)}`, `--work-tree=${path}`];
  const git = (args: string[], input?: string): Promise<string> =>
    repository.git([...own, ...args], { cwd: path, input });
  const snapshot = async (): Promise<string> => {
    await git(['add', '--all']);
    return git(['write-tree']);
  };
  await git(['reset', '--quiet', '--hard']);
  const startTree = await git(['rev-parse', `${start}^{tree}`]);
  const differing = async (a: string, b: string): Promise<string[]> =>
    (await git(['diff-tree', '-r', '-z', '--name-only', a, b])).split('\0').filter(Boolean);
  let setUp: { before: string; after: string } | undefined;
  return {
    path,
    async apart(step) {
      const before = await snapshot();
      const result = await step();
      setUp = { before, after: await snapshot() };
      await git(['read-tree', '--reset', before]);
      return result;
    },
    async work() {
      let tree = await snapshot();
      if (setUp) {
        const touched = new Set(await differing(setUp.after, tree));
        const others = (await differing(setUp.before, setUp.after)).filter((file) => !touched.has(file));
        if (others.length > 0)
          await git(
            ['--literal-pathspecs', 'reset', '--quiet', '--pathspec-from-file=-', '--pathspec-file-nul', setUp.before],
            others.join('\0'),
          );
        tree = await git(['write-tree']);
      }
      if (tree === startTree) return undefined;
      const changes = await git(['diff-tree', '-r', startTree, tree]);
      const nested = /^:\d+(?<!160000) 160000 .*\t(.*)/m.exec(changes)?.[1];
      if (nested && !changes.includes('\t.gitmodules'))
        throw new Error(`${nested} is a repository of its own, so its files would not land. Leave out its .git.`);
      return { commit: await git(['commit-tree', '-p', start, tree], 'Work'), tree };
    },
    async rebuild(base, work) {
      await git(['checkout', '--quiet', '--force', '--detach', base]);
      await git(['clean', '-ffdxq']);
      const picked = work && (await repository.tryGit([...own, 'cherry-pick', '--no-commit', work], { cwd: path }));
      if (!picked || picked.ok) return [];
      const files = (await git(['diff', '-z', '--name-only', '--diff-filter=U'])).split('\0').filter(Boolean);
      await git(['reset', '--quiet', '--hard']);
      return files.length > 0 ? files : [gitComplaint(picked.stderr)];
    },
    async commit(base, message) {
      const tree = await git(['write-tree']);
      if (tree === (await git(['rev-parse', `${base}^{tree}`]))) return undefined;
      const commit = await git(['commit-tree', '-p', base, tree], message);
      await git(['reset', '--quiet', '--soft', commit]);
      return commit;
    },
    remove: () => removeNamed(run, name),
  };
}
