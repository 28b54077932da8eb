import type { Todo } from '@planloom/core';
import { standingIn } from '@planloom/core';
import { isHeldUp } from '@planloom/core/internal';
import type { Queue } from '@planloom/storage';
import type { Caller } from '@planloom/tools';
import { renew } from '@planloom/tools';
import type { Claimed } from '@planloom/tools/internal';
import { hasClaimEnded } from '@planloom/tools/internal';
import { agentCommand, shell } from './agents.js';
import type { Log } from './attempt-log.js';
import { moveBranch, tipOf } from './branch.js';
import { commitMessage, unrecordedCommit } from './landed.js';
import type { Ending } from './next-step.js';
import { patiently } from './patiently.js';
import type { Exit, Launch } from './processes.js';
import { runCommand } from './processes.js';
import { promptFor } from './prompt.js';
import type { Run } from './types.js';
import type { Worktree } from './worktree.js';
import { addWorktree, oneAtATime } from './worktree.js';

/** An agent that fails within this time, having changed nothing, may be broken itself. */
const AT_ONCE_MS = 60_000;

export interface Attempt extends Claimed {
  number: number;
  /** Also the agent's name as an owner. */
  session: string;
  log: Log;
  /** Aborts when the run is interrupted or the todo is no longer ours. */
  signal: AbortSignal;
  /** Failures that are not in its notes yet. After one of them it starts from a clean tip. */
  remarks: string[];
  /** The agent's changes, once there are any. */
  work?: string | undefined;
}

/** The claim that a run has on a todo, as a caller. */
export function holder({ owner, project }: Run, { claim }: Todo): Caller {
  return { owner, token: claim?.token, plans: project.plans };
}

export function keptRef({ key }: Run, { id, createdAt }: Todo): string {
  return `refs/planloom-run/${key}/kept/${id}-${Date.parse(createdAt) || 0}`;
}

export function runStep(run: Run, step: 'setup' | 'check', launch: Launch): Promise<Exit> | undefined {
  const command = run[step];
  if (command === undefined) return undefined;
  launch.log.write(`\n--- ${step}: ${command}\n`);
  return runCommand(run, shell(command), launch);
}

/** Rebases, checks and moves the branch. It starts over if the branch has moved meanwhile. */
async function land(run: Run, attempt: Attempt, tree: Worktree, launch: Launch, words: string): Promise<Ending> {
  const { todo, work } = attempt;
  run.onEvent({ type: 'checking', todo });
  for (;;) {
    launch.signal.throwIfAborted();
    const tip = await tipOf(run);
    const earlier = await unrecordedCommit(run, todo, tip.commit);
    if (earlier) return { kind: 'landed', commit: earlier, words: '' };
    const files = await tree.rebuild(tip.commit, work);
    if (files.length > 0) return { kind: 'conflict', files };
    const commit = await tree.commit(tip.commit, commitMessage(todo, words));
    // Again, since the check is to see what a fresh checkout would, and newer work may need another setup.
    const setup = run.check === undefined ? undefined : await runStep(run, 'setup', launch);
    const check = setup?.failure ? setup : await runStep(run, 'check', launch);
    if (check?.failure)
      return {
        kind: work ? 'check_failed' : 'unchanged',
        output: `${check.output}\nThe check ${check.failure}.`.trim(),
      };
    if (!commit) return { kind: 'verified', words };
    // The last look at the claim: a write, so that it cannot be answered from an old copy.
    if (!(await whileHeld(patiently(run, () => renew(run.project.todos, todo.id, holder(run, todo))))))
      return { kind: 'gone' };
    if (await oneAtATime(() => moveBranch(run, tip, commit))) return { kind: 'landed', commit, words };
  }
}

/** Whether `write` went through, as against finding that the claim has ended. */
export function whileHeld(write: Promise<unknown>): Promise<boolean> {
  return write.then(
    () => true,
    (error: unknown) => {
      if (hasClaimEnded(error)) return false;
      throw error;
    },
  );
}

async function work(run: Run, attempt: Attempt, tree: Worktree, start: string, landing: Queue): Promise<Ending> {
  const { todo, list, session, log, signal } = attempt;
  const env = {
    ...run.env,
    PLANLOOM_TODO: todo.id,
    PLANLOOM_ATTEMPT: String(attempt.number),
    PLANLOOM_SESSION: session,
    PLANLOOM_OWNER: session,
  };
  const launch = { cwd: tree.path, env, log, signal };
  const remarks = [...attempt.remarks];
  const kept = remarks.length === 0 ? await run.repository.commitOf(keptRef(run, todo)) : undefined;
  if (kept) {
    const fits = (await tree.rebuild(start, kept)).length === 0;
    remarks.push(
      fits
        ? "The last attempt's changes are in this folder. Go on from them."
        : `The last attempt's changes no longer apply; \`git show ${kept}\` has them.`,
    );
  }
  const before = kept && (await tree.work())?.tree;
  const setup = run.setup === undefined ? undefined : await tree.apart(async () => runStep(run, 'setup', launch));
  if (setup?.failure)
    return { kind: 'failed', reason: `--setup ${setup.failure}`, output: setup.output, isAtOnce: true };
  const input = promptFor(todo, list, { check: run.check, remarks });
  const agent = agentCommand(run, env);
  log.write(`\n--- prompt\n${input}\n--- agent\n`);
  const began = Date.now();
  const { failure, timedOut, output, words } = await runCommand(run, agent.command, {
    ...launch,
    env: agent.env,
    input,
  });

  // An agent can wreck its worktree, which is its own failure and not the run's.
  const changes = await tree.work().catch((error: Error) => error);
  if (changes instanceof Error)
    return { kind: 'failed', reason: 'what the agent left cannot be committed', output: changes.message };
  attempt.work = changes?.commit;
  const now = await patiently(run, () =>
    run.project.todos.transact((transaction) => transaction.read({ kind: 'all', near: [todo.id] })),
  );
  const current = now.todos.find(({ id }) => id === todo.id);
  if (!current || current.claim?.token !== todo.claim?.token) return { kind: 'gone' };
  const standing = standingIn(now, now.now)(current);
  if (isHeldUp(standing)) return { kind: 'handed_back' };
  const isAtOnce = !timedOut && Date.now() - began < AT_ONCE_MS && changes?.tree === before;
  if (failure) return { kind: timedOut ? 'timed_out' : 'failed', reason: `the agent ${failure}`, output, isAtOnce };
  if (!changes && !standing.progress) return { kind: 'unchanged', output: words };
  return landing(() => land(run, attempt, tree, launch, words));
}

/** One attempt at a claimed todo, up to the moving of the branch. `landing` lets one attempt land at a time. */
export async function makeAttempt(run: Run, attempt: Attempt, landing: Queue): Promise<Ending> {
  const { commit: start } = await tipOf(run);
  const commit = await unrecordedCommit(run, attempt.todo, start);
  if (commit) return { kind: 'landed', commit, words: '' };
  const tree = await addWorktree(run, attempt.todo.id, start);
  try {
    return await work(run, attempt, tree, start, landing);
  } catch (error) {
    if (error !== attempt.signal.reason) throw error;
    return { kind: error === 'gone' ? 'gone' : 'interrupted' };
  } finally {
    await tree.remove();
  }
}
