// Each agent gets file edits and Planloom's tools, and nothing more. The server has the name that `setup` gives it, so
// it takes the place of one that is set up already.

import { dirname, join } from 'node:path';
import type { RunOptions } from '../types.js';
import type { Checkout } from '../workspace/checkout.js';

export const AGENTS = ['claude', 'codex', 'opencode', 'pi'] as const;
export type AgentName = (typeof AGENTS)[number];

/** Codex hands a server only the variables that it is told to. */
const FOR_THE_SERVER = /^(PLANLOOM_|PI_CODING_AGENT_DIR$|PI_TODO_LIST_ID$|PG[A-Z]+$|SSH_AUTH_SOCK$)/;

export function shell(command: string, args: readonly string[] = []): string[] {
  return ['/bin/sh', '-c', args.length > 0 ? `${command} "$@"` : command, 'sh', ...args];
}

/** The command line, and its environment, for one run of the agent with its prompt on stdin. */
export function agentCommand(
  { agent, cli: [node, script] }: RunOptions,
  env: NodeJS.ProcessEnv,
  checkout: Checkout,
): { command: string[]; env: NodeJS.ProcessEnv } {
  const more = agent.args ?? [];
  if ('command' in agent) return { command: shell(agent.command, more), env };
  const json = JSON.stringify;
  const args = [script, 'mcp'];
  switch (agent.name) {
    case 'claude': {
      const tools = [
        '--mcp-config',
        json({ mcpServers: { planloom: { command: node, args } } }),
        '--allowedTools',
        'mcp__planloom',
      ];
      const noPlugin = ['--settings', json({ enabledPlugins: { 'planloom@planloom': false } })];
      return { command: ['claude', '-p', ...tools, ...noPlugin, '--permission-mode', 'acceptEdits', ...more], env };
    }
    case 'codex': {
      const names = Object.keys(env).filter((name) => FOR_THE_SERVER.test(name));
      // These go before any that `setup` wrote down. A store's URL may hold a password, so it never goes on a command line.
      const pinned = ['PI_CODING_AGENT_DIR', 'PI_TODO_LIST_ID', ...(env.PLANLOOM_STORE ? [] : ['PLANLOOM_STORE'])].map(
        (name) => `${name}=${json(env[name] ?? '')}`,
      );
      const server = `{command=${json(node)},args=${json(args)},env_vars=${json(names)},env={${pinned.join()}},required=true,default_tools_approval_mode="approve"}`;
      const trust = agent.isTrusted ? ['-c', `projects={${json(checkout.cwd)}={trust_level="trusted"}}`] : [];
      return {
        command: [
          'codex',
          'exec',
          '-s',
          'workspace-write',
          '-c',
          `mcp_servers.planloom=${server}`,
          ...trust,
          ...more,
          '-',
        ],
        env,
      };
    }
    case 'opencode': {
      const config = json({ mcp: { planloom: { type: 'local', command: [node, ...args], enabled: true } } });
      return { command: ['opencode', 'run', ...more], env: { ...env, OPENCODE_CONFIG_CONTENT: config } };
    }
    case 'pi':
      return {
        command: [
          'pi',
          '-p',
          ...(agent.isSetUp ? [] : ['-e', join(dirname(script), 'pi')]),
          ...(agent.isTrusted ? ['--approve'] : []),
          ...more,
        ],
        env,
      };
  }
}
