import { isConfined, shell } from '../agents/command.js';
import type { Failure, Job } from '../machine/ports.js';
import type { Step } from '../sandbox/confine.js';
import { confine } from '../sandbox/confine.js';
import type { Run } from '../types.js';
import type { Checkout } from '../workspace/checkout.js';
import type { Exit, Launch } from './processes.js';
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

/** What a command prints when the sandbox is in its way, and what the person is then told. */
const SANDBOX_SIGNS = [
  [/EROFS|Read-only file system/, 'the sandbox refused a write; see --writable'],
  [/\/tmp\/.*(No such file|not found)|(ENOENT|Cannot find module).*\/tmp\//, 'the sandbox has a /tmp of its own'],
] as const;

/** Runs a command in the project's folder of a checkout, confined if the person has asked for that. */
export async function runIn(
  run: Run,
  checkout: Checkout,
  step: Step,
  command: readonly string[],
  launch: Omit<Launch, 'cwd'>,
): Promise<Exit> {
  const [cwd, env] = [checkout.projectFolder, { ...launch.env, PLANLOOM_SLOT: String(checkout.slot) }];
  if (!isConfined(run)) return runCommand(run, command, { ...launch, cwd, env });
  const confined = await confine(run, checkout, step, command, env);
  const inside = { ...launch, cwd, env: confined.env, isSandboxed: run.sandbox };
  const exit = await runCommand(run, confined.command, inside).finally(confined.close);
  const { failure } = exit;
  const [, hint] = SANDBOX_SIGNS.find(([sign]) => run.sandbox && sign.test(failure?.output ?? '')) ?? [];
  if (failure && hint) failure.reason += ` (${hint})`;
  return exit;
}

/** Runs the person's setup or check, if they gave one. */
export async function runStep(
  run: Run,
  step: 'setup' | 'check',
  checkout: Checkout,
  launch: Omit<Launch, 'cwd'>,
): Promise<Failure | undefined> {
  const command = run[step];
  if (command === undefined) return undefined;
  launch.log.write(`\n--- ${step}: ${command}\n`);
  const { failure } = await runIn(run, checkout, step, shell(command), launch);
  return failure && { ...failure, reason: `--${step} ${failure.reason}` };
}
