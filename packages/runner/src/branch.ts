// The branch that accepted work lands on. With a remote, the remote's is the one that counts.

import { randomUUID } from 'node:crypto';
import { PlanloomError } from '@planloom/core';
import { gitComplaint } from '@planloom/storage/internal';
import { patiently } from './patiently.js';
import type { Run } from './types.js';

export interface Tip {
  commit: string;
  /** Where the local and the remote branch stood, if they exist. */
  local: string | undefined;
  remote: string | undefined;
}

export async function checkNotCheckedOut({ repository, into }: Run, code: 'usage' | 'conflict'): Promise<void> {
  const trees = (await repository.git(['worktree', 'list', '--porcelain']))
    .split('\n\n')
    .map((entry) => entry.split('\n'));
  const place = trees.find((lines) => lines.includes(`branch refs/heads/${into}`))?.[0]?.slice('worktree '.length);
  if (!place) return;
  throw new PlanloomError(code, `The branch ${into} is checked out in ${place}`, {
    hint: 'Switch away from it there, or choose another with --into.',
  });
}

async function fetchBranch({ repository, remote, into, key }: Run): Promise<string | undefined> {
  if (!remote) return undefined;
  const ref = `refs/planloom-run/${key}/fetched/${randomUUID()}`;
  const quietly = ['--no-tags', '--no-write-fetch-head', '--no-recurse-submodules', '--refmap=', '--progress'];
  const { ok, stderr } = await repository.tryGit(['fetch', ...quietly, remote, `+refs/heads/${into}:${ref}`]);
  if (!ok && stderr.includes("couldn't find remote ref")) return undefined;
  if (!ok) throw new PlanloomError('store_unreachable', `Cannot fetch ${into} from ${remote}: ${gitComplaint(stderr)}`);
  const commit = await repository.commitOf(ref);
  await repository.tryGit(['update-ref', '-d', ref]);
  return commit;
}

/** Where new work starts. A branch that does not exist yet starts at `HEAD`. */
export async function tipOf(run: Run): Promise<Tip> {
  const { repository, into } = run;
  const local = await repository.commitOf(`refs/heads/${into}`);
  const remote = await patiently(run, () => fetchBranch(run));
  if (!local || !remote)
    return { commit: (local ?? remote ?? (await repository.commitOf('HEAD'))) as string, local, remote };
  if (await repository.isAncestor(local, remote)) return { commit: remote, local, remote };
  if (await repository.isAncestor(remote, local)) return { commit: local, local, remote };
  throw new PlanloomError('conflict', `${into} and its copy on ${run.remote} each have commits that the other lacks`, {
    hint: 'Merge them, or delete the local branch.',
  });
}

/** Moves the branch from `tip` to `commit`. Returns false if someone else moved it first. */
export async function moveBranch(run: Run, tip: Tip, commit: string): Promise<boolean> {
  const { repository, into, remote } = run;
  const ref = `refs/heads/${into}`;
  await checkNotCheckedOut(run, 'conflict');
  if (remote && tip.remote !== commit) {
    const isPushed = await patiently(run, async () => {
      const { ok, stderr } = await repository.tryGit([
        'push',
        '--progress',
        '--no-follow-tags',
        `--force-with-lease=${ref}:${tip.remote ?? ''}`,
        remote,
        `${commit}:${ref}`,
      ]);
      // The answer may have been lost, so the remote is asked what it has.
      const now = ok ? commit : await fetchBranch(run);
      if (now !== tip.remote) return now !== undefined && repository.isAncestor(commit, now);
      const isRefusal = /\[remote rejected\]/.test(stderr) && !/lock|failed to update/.test(stderr);
      throw new PlanloomError(
        isRefusal ? 'storage_failed' : 'store_unreachable',
        `Cannot push ${into} to ${remote}: ${gitComplaint(stderr)}`,
      );
    });
    if (!isPushed) return false;
  }
  const { ok, stderr } = await repository.tryGit(['update-ref', '-m', 'planloom run', ref, commit, tip.local ?? '']);
  if (ok || remote) return true;
  if ((await repository.commitOf(ref)) !== tip.local) return false;
  throw new PlanloomError('storage_failed', `Cannot move ${into}: ${gitComplaint(stderr)}`);
}

/** Makes the branch exist, here and on the remote, at one commit. */
export async function settleBranch(run: Run): Promise<void> {
  for (let tip = await tipOf(run); !(await moveBranch(run, tip, tip.commit)); ) tip = await tipOf(run);
}

/** Says so if the user's own branch has all of this one and more, as it does after a merge and further commits. */
export async function noteIfBehind(run: Run): Promise<void> {
  const [tip, head] = [await run.repository.commitOf(`refs/heads/${run.into}`), await run.repository.commitOf('HEAD')];
  if (!tip || !head || tip === head || !(await run.repository.isAncestor(tip, head))) return;
  run.onEvent({
    type: 'notice',
    text: `${run.into} is behind HEAD, so agents will not see your newer commits. \`git branch --force ${run.into}\` catches it up.`,
  });
}
