import { type SetupRequest, type Step, serverCommand } from './step.js';
import { refusePassword } from './store-url.js';

/** Codex starts a server with almost no environment, so the variables that locate the data are written down. */
const FORWARDED = ['PI_CODING_AGENT_DIR', 'PI_TODO_LIST_ID', 'PLANLOOM_STORE'];

export function codexSteps(request: SetupRequest): Step[] {
  const { env, remove } = request;
  if (remove) return [{ kind: 'run', command: ['codex', 'mcp', 'remove', 'planloom'] }];
  refusePassword(env.PLANLOOM_STORE, 'PLANLOOM_STORE');
  const variables = FORWARDED.filter((name) => env[name]).flatMap((name) => ['--env', `${name}=${env[name]}`]);
  return [{ kind: 'run', command: ['codex', 'mcp', 'add', 'planloom', ...variables, '--', ...serverCommand(request)] }];
}
