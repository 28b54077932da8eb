import fs from 'node:fs';
import { join } from 'node:path';
import { notesOf } from '@planloom/core';
import { tipOf } from './branch.js';
import { unrecordedCommit } from './landed.js';
import { attemptNumber, nextStep, tallyOf } from './next-step.js';
import { endProcesses } from './processes.js';
import { takeStep } from './take-step.js';
import type { AttemptReport, Run } from './types.js';
import { removeAllWorktrees } from './worktree.js';

/** Clears up after a run that was killed: its processes, its worktrees and its claims. Reports what had landed. */
export async function recover(run: Run): Promise<AttemptReport[]> {
  await endProcesses(`${run.key}/`);
  await removeAllWorktrees(run);
  fs.rmSync(join(run.repository.gitDir, 'refs/planloom-run', run.key, 'fetched'), { recursive: true, force: true });
  // A writer finishes the write that the kill cut short, and is never answered from an old copy.
  await run.project.todos.transact(async () => {});
  const { todos } = await run.project.todos.read({ kind: 'all' });
  const reports: AttemptReport[] = [];
  for (const todo of todos.filter(({ status, claim }) => status === 'in_progress' && claim?.owner === run.owner)) {
    const commit = await unrecordedCommit(run, todo, (await tipOf(run)).commit);
    const tally = tallyOf(notesOf(todo));
    await takeStep(
      run,
      todo,
      nextStep(commit ? { kind: 'landed', commit, words: '' } : { kind: 'interrupted' }, tally, { ...run, log: '' }),
    );
    if (commit) reports.push({ id: todo.id, attempt: attemptNumber(tally), outcome: 'landed', commit });
    run.onEvent({
      type: 'notice',
      text: commit
        ? `#${todo.id} had landed when the last run died, and is now completed`
        : `Took #${todo.id} back from the last run`,
    });
  }
  return reports;
}
