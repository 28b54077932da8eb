import { PlanloomError } from '@planloom/core';
import type { GitResult } from '@planloom/storage/internal';
import { gitComplaint, gitEnvironment, isAncestor, runGit } from '@planloom/storage/internal';

const NETWORK_SILENCE_MS = 60_000;

export interface Repository {
  /** The `.git` that all its worktrees share. */
  gitDir: string;
  /** Runs git and returns what it printed, or throws `storage_failed`. */
  git(args: readonly string[], where?: { cwd?: string; input?: string }): Promise<string>;
  tryGit(args: readonly string[], where?: { cwd?: string; input?: string }): Promise<GitResult>;
  /** The commit that `name` stands for, if any. */
  commitOf(name: string): Promise<string | undefined>;
  isAncestor(older: string, newer: string): Promise<boolean>;
}

export function repositoryAt(top: string, gitDir: string, given: NodeJS.ProcessEnv): Repository {
  const env = gitEnvironment(given, [
    ['gc.auto', '0'],
    ['maintenance.auto', 'false'],
    ['rerere.enabled', 'false'],
    ['core.fsmonitor', 'false'],
  ]);
  const tryGit: Repository['tryGit'] = (args, { cwd = top, input } = {}) =>
    runGit(args, {
      cwd,
      env,
      input,
      silenceMs: ['fetch', 'push'].includes(args[0] ?? '') ? NETWORK_SILENCE_MS : undefined,
    });
  return {
    gitDir,
    tryGit,
    async git(args, where) {
      const { ok, stdout, stderr } = await tryGit(args, where);
      if (ok) return stdout.trimEnd();
      throw new PlanloomError('storage_failed', `git ${args[0]} failed: ${gitComplaint(stderr)}`);
    },
    commitOf: async (name) =>
      (await tryGit(['rev-parse', '--quiet', '--verify', `${name}^{commit}`])).stdout.trim() || undefined,
    isAncestor: (older, newer) => isAncestor({ cwd: top, env }, older, newer),
  };
}
