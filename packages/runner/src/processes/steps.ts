import { shell } from '../agents/command.js';
import type { Failure, Job } from '../machine/ports.js';
import type { Run } from '../types.js';
import type { Launch } from './processes.js';
import { runCommand } from './processes.js';

export function envFor(run: Run, { todo, session }: Job, number: number): NodeJS.ProcessEnv {
  return {
    ...run.env,
    PLANLOOM_TODO: todo.id,
    PLANLOOM_ATTEMPT: String(number),
    PLANLOOM_SESSION: session,
    PLANLOOM_OWNER: session,
  };
}

/** Runs the person's setup or check, if they gave one. */
export async function runStep(run: Run, step: 'setup' | 'check', launch: Launch): Promise<Failure | undefined> {
  const command = run[step];
  if (command === undefined) return undefined;
  launch.log.write(`\n--- ${step}: ${command}\n`);
  const { failure } = await runCommand(run, shell(command), launch);
  return failure && { ...failure, reason: `--${step} ${failure.reason}` };
}
