// npm run test:hosts [-- claude codex opencode gemini pi]: takes each real host from `planloom setup` to its removal.
// Linux only: the hosts run in a network namespace that has nothing but loopback.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { CODING_AGENTS, type CodingAgent } from './coding-agents.js';
import { inTrial } from './host-trial.js';
import { tryClaudePlugin, tryConversations } from './try-conversations.js';
import { MISHAPS, tryMishap } from './try-mishaps.js';
import { tryReview, tryRunner } from './try-runner.js';

const ISOLATED = '--isolated';

async function tryHost(name: string, agent: CodingAgent): Promise<void> {
  await inTrial(name, agent, (trial) => tryConversations(name, trial));
  if (agent.writeFile) await inTrial(name, agent, (trial) => tryRunner(name, trial));
  if (agent.writeFile) await inTrial(name, agent, (trial) => tryRunner(name, trial, true));
  if (agent.writeFile) await inTrial(name, agent, (trial) => tryReview(name, trial));
  if (name === 'claude') await inTrial(name, agent, tryClaudePlugin);
}

const args = process.argv.slice(2);
const named = args.filter((word) => word !== ISOLATED);
const chosen = Object.entries(CODING_AGENTS).filter(([name]) => named.length === 0 || named.includes(name));
assert(chosen.length >= named.length, `The hosts are ${Object.keys(CODING_AGENTS).join(', ')}`);

if (args.includes(ISOLATED)) {
  for (const [name, agent] of chosen) await tryHost(name, agent);
  // These mostly wait for the agents' own retries, so they all run at once.
  const results = await Promise.allSettled(
    chosen
      .filter(([, agent]) => agent.writeFile)
      .flatMap(([name, agent]) => MISHAPS.map((each) => inTrial(name, agent, (trial) => tryMishap(name, trial, each)))),
  );
  const failures = results.flatMap((result) => (result.status === 'rejected' ? String(result.reason) : []));
  assert(failures.length === 0, failures.join('\n\n'));
} else {
  for (const [, agent] of chosen) agent.install();
  const unshare = process.getuid?.() === 0 ? ['--net'] : ['--net', '--map-root-user'];
  const inside = [
    'sh',
    '-c',
    'ip link set lo up && exec "$@"',
    'sh',
    process.execPath,
    String(process.argv[1]),
    ISOLATED,
    ...named,
  ];
  process.exitCode = spawnSync('unshare', [...unshare, ...inside], { stdio: 'inherit' }).status ?? 1;
}
