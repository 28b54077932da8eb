// npm run test:hosts [-- claude codex opencode]: takes each real host from `planloom setup` to a tool call.
// Linux only: the hosts run in a network namespace that has nothing but loopback.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { BIN, temporaryFolder } from '../support/paths.js';
import { finished, sh } from '../support/processes.js';
import { scriptedModel, type ToolCall } from '../support/scripted-model.js';
import { CODING_AGENTS, type CodingAgent } from './coding-agents.js';

const ISOLATED = '--isolated';

async function tryHost(name: string, agent: CodingAgent): Promise<void> {
  const model = await scriptedModel();
  const home = temporaryFolder(name);
  const cwd = join(home, 'app');
  fs.mkdirSync(cwd);
  const env = {
    HOME: home,
    PATH: `${agent.install()}:${dirname(process.execPath)}:/usr/bin:/bin`,
    ...agent.configure(home, model.url),
  };
  const planloom = (...args: string[]): string => sh([process.execPath, BIN, ...args], { cwd, env });
  /** Runs the host once, and returns the last request that the model got. */
  const converse = async (command: string[], ...calls: ToolCall[]): Promise<string> => {
    for (const call of calls) model.willCall(call);
    const { status, stdout, stderr } = await finished(command, { cwd, env });
    assert.equal(status, 0, stdout + stderr);
    return model.requests.at(-1) ?? '';
  };
  const check = (what: string, holds: boolean): void => {
    const { input, messages } = JSON.parse(model.requests.at(-1) ?? '{}');
    assert(
      holds,
      `${name}: expected that ${what}. The model last saw: ${JSON.stringify(input ?? messages).slice(-1500)}`,
    );
    console.log(`${name} ${agent.version}: ${what}`);
  };

  try {
    planloom('setup', name);
    planloom('setup', name);
    const first = await converse(
      agent.prompt('Go'),
      agent.call('todo', { action: 'write', todos: [{ content: 'Scripted step' }] }),
      agent.call('create_todo', { subject: 'From the host', description: '' }),
    );
    check('the model reads the specified text', first.includes('Todo #1 created successfully: From the host'));
    check(
      'the CLI sees the todo and the plan',
      planloom('list').includes('From the host') && planloom('plan', '--session', 'latest').includes('Scripted step'),
    );

    if (agent.resume) {
      const resumed = await converse(agent.resume('Again'), agent.call('todo', { action: 'progress' }));
      check('a resumed conversation has its plan', resumed.includes('0% of 1 item completed'));
      if (name === 'claude') {
        check('the plan is shown on resume', resumed.includes('For reference'));
        await converse(
          agent.resume('Tick'),
          agent.call('todo', { action: 'update', todos: [{ id: 't1', content: 'Renamed step' }] }),
        );
        // The hook for compaction alone is left, so that the one for resuming cannot stand in for it.
        const settings = join(home, agent.keeps.file);
        fs.writeFileSync(settings, fs.readFileSync(settings, 'utf8').replace('compact|resume', 'compact'));
        await converse(agent.resume('/compact'));
        check(
          'the plan is shown after compaction',
          /For reference[^"]*Renamed step/.test(await converse(agent.resume('Go on'))),
        );
      }
    }
    check(
      'a new conversation has a plan of its own',
      (await converse(agent.prompt('New'), agent.call('todo', { action: 'read' }))).includes('The plan is empty'),
    );

    const finish = agent.call('update_todo', { id: '1', status: 'completed' });
    if (name === 'codex') {
      check(
        'update_todo waits for approval',
        !(await converse(agent.prompt('Finish'), finish)).includes('Updated todo #1'),
      );
      const settings = join(home, agent.keeps.file);
      fs.appendFileSync(settings, '\n[mcp_servers.planloom.tools.update_todo]\napproval_mode = "approve"\n');
    }
    check(
      'a todo can be finished',
      (await converse(agent.prompt('Finish'), finish)).includes('Updated todo #1 status'),
    );

    planloom('setup', name, '--remove');
    planloom('setup', name, '--remove');
    check('--remove takes the tools away', !(await converse(agent.prompt('Bare'))).includes('claim_todo'));
    check('other settings are kept', fs.readFileSync(join(home, agent.keeps.file), 'utf8').includes(agent.keeps.text));
  } finally {
    model.close();
  }
}

const args = process.argv.slice(2);
const named = args.filter((word) => word !== ISOLATED);
const chosen = Object.entries(CODING_AGENTS).filter(([name]) => named.length === 0 || named.includes(name));
assert(chosen.length >= named.length, `The hosts are ${Object.keys(CODING_AGENTS).join(', ')}`);

if (args.includes(ISOLATED)) {
  for (const [name, agent] of chosen) await tryHost(name, agent);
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
