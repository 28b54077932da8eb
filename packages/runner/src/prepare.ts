import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { hostname } from 'node:os';
import { delimiter, join } from 'node:path';
import { isPlanloomError, PlanloomError } from '@planloom/core';
import { quote, requireTodos } from '@planloom/core/internal';
import {
  fileLock,
  gitEnvironment,
  outsideAnyRepository,
  runGit,
  runsFolder,
  withoutCredentials,
} from '@planloom/storage/internal';
import { findProgram, shellLine } from '@planloom/tools/internal';
import { runStep } from './attempt.js';
import { openLog } from './attempt-log.js';
import { checkNotCheckedOut, tipOf } from './branch.js';
import { RUNNER_PREFIX } from './next-step.js';
import { MARK } from './processes.js';
import { repositoryAt } from './repository.js';
import type { Run, RunOptions } from './types.js';
import { addWorktree } from './worktree.js';

const refuse = (message: string, hint?: string): PlanloomError => new PlanloomError('usage', message, { hint });

/** Checks all that a run needs, and changes nothing. */
export async function prepare(options: RunOptions): Promise<Run> {
  const {
    cwd,
    agent,
    remote,
    project,
    into = 'planloom/work',
    jobs = 1,
    attempts = 3,
    timeoutMs = 3_600_000,
    onEvent = (): void => {},
  } = options;
  if (process.platform === 'win32')
    throw refuse('The runner needs process groups, which Windows lacks', 'Run it in WSL.');
  const found = await runGit(['rev-parse', '--path-format=absolute', '--git-common-dir'], {
    cwd,
    env: gitEnvironment(options.env),
  });
  if (!found.ok)
    throw refuse(`${cwd} is not in a git repository`, 'Work lands on a branch. Run `git init`, and commit.');
  const gitDir = fs.realpathSync(found.stdout.trim());
  const key = createHash('sha256').update([hostname(), gitDir, into].join('\0')).digest('hex').slice(0, 8);
  const folder = join(runsFolder(project.location), key);
  const env = { ...outsideAnyRepository(options.env), PATH: [join(folder, 'bin'), options.env.PATH].join(delimiter) };
  const repository = repositoryAt(cwd, gitDir, { ...env, [MARK]: `${key}/git` });
  const run = {
    ...options,
    into,
    jobs,
    attempts,
    timeoutMs,
    onEvent,
    env,
    repository,
    key,
    folder,
    owner: RUNNER_PREFIX + key,
  };

  const succeeds = async (...args: string[]): Promise<boolean> => (await repository.tryGit(args)).ok;
  if (!(await repository.commitOf('HEAD')))
    throw refuse('The repository has no commit yet', 'Work starts from a commit. Make one.');
  if (!(await succeeds('-c', 'user.useConfigOnly=true', 'var', 'GIT_AUTHOR_IDENT')))
    throw refuse('git has no identity to commit under', 'Set user.name and user.email with `git config`.');
  if (/^-|^HEAD$/.test(into) || !(await succeeds('check-ref-format', `refs/heads/${into}`)))
    throw refuse(`--into: ${quote(into)} is not a branch name`);
  if (remote !== undefined && !(await repository.git(['remote'])).split('\n').includes(remote))
    throw refuse(`--remote: the repository has no remote ${quote(withoutCredentials(remote))}`);
  if ('name' in agent && !findProgram(agent.name, env))
    throw refuse(`\`${agent.name}\` is not on the PATH`, 'Install it, or give a command with --exec.');
  await checkNotCheckedOut(run, 'usage');
  requireTodos(await project.todos.read({ kind: 'ids', ids: options.ids ?? [] }), options.ids ?? []);
  return run;
}

/** Runs `work` as this machine's only runner for the branch. */
export async function alone<T>(run: Run, work: () => Promise<T>): Promise<T> {
  let isOurs = false;
  try {
    return await fileLock(
      join(run.repository.gitDir, 'planloom', `${run.key}.lock`),
      0,
    )(() => {
      isOurs = true;
      return work();
    });
  } catch (error) {
    if (isOurs || !isPlanloomError(error, 'lock_timeout')) throw error;
    throw new PlanloomError('conflict', `Another runner is working on ${run.into} in this repository`, {
      hint: 'Wait for it, or use more --jobs in one run.',
    });
  }
}

/** Puts `planloom` on the agents' PATH, whether or not it is installed. */
export function installCommand({ folder, cli }: Run): void {
  fs.mkdirSync(join(folder, 'bin'), { recursive: true });
  fs.writeFileSync(join(folder, 'bin/planloom'), `#!/bin/sh\nexec ${shellLine(cli)} "$@"\n`, { mode: 0o755 });
}

/** Whether the setup and the check pass before any work. */
export async function passesAtFirst(run: Run): Promise<boolean> {
  if (run.check === undefined && run.setup === undefined) return true;
  const log = openLog(run.project.location, 'check');
  const tree = await addWorktree(run, 'check', (await tipOf(run)).commit);
  try {
    for (const step of ['setup', 'check'] as const) {
      const exit = await runStep(run, step, {
        cwd: tree.path,
        env: run.env,
        log,
        signal: run.signal ?? new AbortController().signal,
      });
      if (!exit?.failure) continue;
      run.onEvent({ type: 'notice', text: `--${step} ${exit.failure} before any work. The log is ${log.path}` });
      return false;
    }
    return true;
  } catch (error) {
    if (!run.signal?.aborted) throw error;
    return false;
  } finally {
    log.close();
    await tree.remove();
  }
}
