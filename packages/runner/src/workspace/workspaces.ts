// The folders in which agents and checks run, and the commands that run in them.

import fs from 'node:fs';
import { join } from 'node:path';
import { isPlanloomError } from '@planloom/core';
import { agentCommand, shell } from '../agents/command.js';
import { carryLocalSettings } from '../agents/local-settings.js';
import { promptFor } from '../agents/prompt.js';
import { noticeOfNewerCommits, tipOf } from '../git/branch.js';
import { keptRef, workMessage, writeKept } from '../git/kept-work.js';
import { applyCommit } from '../git/repository.js';
import type { Failure, Job, ProcessPort, Request, Result, WorkspacePort } from '../machine/ports.js';
import type { Log } from '../processes/attempt-log.js';
import { logPath, openLog } from '../processes/attempt-log.js';
import { checkDiskSpace } from '../processes/disk-space.js';
import type { Launch } from '../processes/processes.js';
import { runCommand } from '../processes/processes.js';
import type { Run } from '../types.js';
import { isShortage, withRetry } from '../with-retry.js';
import type { Checkout } from './checkout.js';
import { checkoutMaker, removeFolder } from './checkout.js';
import type { Handover } from './own-changes.js';
import { excludingChanges, ownChanges } from './own-changes.js';
import { recover } from './recover.js';

interface Workspace {
  log: Log;
  checkout?: Checkout;
  handover?: Handover;
}

function envFor(run: Run, { todo, session }: Job, number: number): NodeJS.ProcessEnv {
  const own = {
    PLANLOOM_TODO: todo.id,
    PLANLOOM_ATTEMPT: String(number),
    PLANLOOM_SESSION: session,
    PLANLOOM_OWNER: session,
  };
  return { ...run.env, ...own };
}

async function runStep(run: Run, step: 'setup' | 'check', launch: Launch): Promise<Failure | undefined> {
  const command = run[step];
  if (command === undefined) return undefined;
  launch.log.write(`\n--- ${step}: ${command}\n`);
  const { failure } = await runCommand(run, shell(command), launch);
  return failure && { ...failure, reason: `--${step} ${failure.reason}` };
}

/** Copies a commit into the person's repository under `ref`, with the large files that it points to. */
async function bringHome({ repository }: Run, { gitDir }: Checkout, commit: string, ref: string): Promise<void> {
  const large = join(gitDir, 'lfs/objects');
  const isNew = (_from: string, to: string): boolean => !fs.statSync(to, { throwIfNoEntry: false })?.isFile();
  if (fs.existsSync(large))
    await fs.promises.cp(large, join(repository.gitDir, 'lfs/objects'), { recursive: true, filter: isNew });
  const settings = ['-c', 'protocol.version=2', '-c', 'protocol.file.allow=always'];
  await repository.git([
    ...settings,
    'fetch',
    '--quiet',
    '--no-tags',
    '--no-write-fetch-head',
    '--no-recurse-submodules',
    gitDir,
    `+${commit}:${ref}`,
  ]);
}

export function workspacePorts(run: Run): WorkspacePort & ProcessPort {
  const makeCheckout = checkoutMaker(run);
  const workspaces = new Map<Job, Workspace>();
  const workspaceOf = (job: Job): Workspace => {
    const workspace = workspaces.get(job) ?? { log: openLog(job.log) };
    workspaces.set(job, workspace);
    return workspace;
  };

  const checkCommit = async (commit: string, launch: Omit<Launch, 'cwd'>): Promise<Failure | undefined> => {
    if (run.check === undefined && run.setup === undefined) return undefined;
    const { home, projectFolder: cwd } = await makeCheckout('check', commit);
    try {
      return (await runStep(run, 'setup', { ...launch, cwd })) ?? (await runStep(run, 'check', { ...launch, cwd }));
    } finally {
      await removeFolder(home);
    }
  };

  const collect = async ({ job, state, words }: Request<'collect'>): Promise<Result<'collect'>> => {
    const { checkout, handover } = workspaceOf(job) as Required<Workspace>;
    const changes = await ownChanges(checkout, handover).catch((error: unknown) => {
      checkDiskSpace(run, String(error));
      // An agent can wreck its repository, which is its own failure and not the run's.
      if (isShortage(error) || !isPlanloomError(error)) throw error;
      return error;
    });
    if (changes instanceof Error) return { isNew: true, problem: changes.message };
    const { base, tree, isEmpty, problem } = changes;
    if (isEmpty) return { isNew: false, problem };
    const facts = { state: problem ? 'patch' : state, words } as const;
    const commit = await checkout.git(['commit-tree', '-p', base, tree], workMessage(job, facts));
    await bringHome(run, checkout, commit, keptRef(run, job.todo));
    return { work: { commit, ...facts }, isNew: tree !== handover.tree, problem };
  };

  return {
    recover: () => recover(run),
    collect: (request) => withRetry(run.signal, () => collect(request)),
    keep: ({ job, work }) => withRetry(run.signal, () => writeKept(run, job, work)),

    async prepare({ job, start, number, kept }, signal) {
      const workspace = workspaceOf(job);
      const checkout = await makeCheckout(job.todo.id, start);
      workspace.checkout = checkout;
      const applied = kept?.state === 'partial' ? await applyCommit(run.repository, kept.commit, start) : undefined;
      const tree = applied && !applied.conflicts ? applied.tree : undefined;
      if (tree) await checkout.git(['read-tree', '--reset', '-u', tree]);
      carryLocalSettings(run, checkout);
      let setupFailure: Failure | undefined;
      const setup = async (): Promise<void> => {
        setupFailure = await runStep(run, 'setup', {
          cwd: checkout.projectFolder,
          env: envFor(run, job, number),
          log: workspace.log,
          signal,
        });
      };
      workspace.handover = await excludingChanges(
        checkout,
        start,
        tree ?? start,
        run.setup === undefined ? undefined : setup,
      );
      return { isContinued: tree !== undefined, setupFailure };
    },

    async runAgent({ job, ...briefing }, signal) {
      const { checkout, log } = workspaceOf(job) as Required<Workspace>;
      const input = promptFor(job.todo, job.list, { check: run.check, briefing });
      const { command, env } = agentCommand(run, envFor(run, job, briefing.number), checkout);
      log.write(`\n--- prompt\n${input}\n--- agent\n`);
      const { failure, words } = await runCommand(run, command, {
        cwd: checkout.projectFolder,
        env,
        log,
        signal,
        input,
      });
      return { words, failure: failure && { ...failure, reason: `the agent ${failure.reason}` } };
    },

    check: ({ job, number, commit }, signal) =>
      checkCommit(commit, { env: envFor(run, job, number), log: workspaceOf(job).log, signal }),

    async checkTip(_request, signal) {
      const tip = await tipOf(run, signal);
      const text = await noticeOfNewerCommits(run, tip);
      if (text) run.onEvent({ type: 'notice', text });
      const log = openLog(logPath(run.project.location, 'check'));
      const failure = await checkCommit(tip.commit, { env: run.env, log, signal }).finally(log.close);
      return failure && { ...failure, log: log.path };
    },

    async discard({ job }) {
      const { log, checkout } = workspaces.get(job) ?? {};
      workspaces.delete(job);
      log?.close();
      if (checkout) await removeFolder(checkout.home);
    },
  };
}
