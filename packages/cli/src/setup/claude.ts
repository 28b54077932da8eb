import { homedir } from 'node:os';
import { join } from 'node:path';
import { openSettings, type SettingsFile } from './settings-file.js';
import { commandLine, type SetupRequest, type Step, serverCommand, shellLine } from './step.js';

const MATCHERS = { PreToolUse: 'mcp__planloom__.*', SessionStart: 'compact|resume' };

type Groups = { hooks?: { command?: unknown }[] }[];

function groupsOf(settings: SettingsFile, event: string): Groups {
  const groups = (settings.value().hooks as Record<string, unknown> | undefined)?.[event];
  return Array.isArray(groups) ? groups : [];
}

/** Ours from any installation, so that setting up from a new place replaces the old hooks. */
function isOurs(hook: { command?: unknown } | null): boolean {
  return /planloom[^ ]* hook claude\b/.test(String(hook?.command));
}

/** Makes `command` our one hook for `event` or, without a command, removes ours. Other hooks stay where they are. */
function setHook(settings: SettingsFile, event: string, matcher: string, command: string | undefined): void {
  const groups = groupsOf(settings, event);
  const ours = groups.flatMap((group) => (Array.isArray(group?.hooks) ? group.hooks.filter(isOurs) : []));
  if (command ? ours.length === 1 && ours[0]?.command === command : ours.length === 0) return;

  const others = groups.flatMap((group) => {
    if (!Array.isArray(group?.hooks) || !group.hooks.some(isOurs)) return [group];
    const hooks = group.hooks.filter((hook) => !isOurs(hook));
    return hooks.length > 0 ? [{ ...group, hooks }] : [];
  });
  const group = command && { matcher, hooks: [{ type: 'command', command }] };
  if (ours.length === 0) settings.set(['hooks', event, -1], group);
  else settings.set(['hooks', event], group ? [...others, group] : others.length > 0 ? others : undefined);
  if (Object.keys(settings.value().hooks ?? {}).length === 0) settings.set(['hooks'], undefined);
}

export function claudeSteps(request: SetupRequest): Step[] {
  const { env, remove, tools } = request;
  const settings = openSettings(join(env.CLAUDE_CONFIG_DIR || join(env.HOME || homedir(), '.claude'), 'settings.json'));
  const command = remove ? undefined : shellLine(commandLine(request, 'hook', 'claude'));
  setHook(settings, 'PreToolUse', MATCHERS.PreToolUse, command);
  setHook(settings, 'SessionStart', MATCHERS.SessionStart, tools === 'todos' ? undefined : command);

  // `claude mcp add` refuses a name that exists.
  const removal: Step = {
    kind: 'run',
    command: ['claude', 'mcp', 'remove', '--scope', 'user', 'planloom'],
    tolerate: /No .*MCP server/i,
  };
  const addition: Step = {
    kind: 'run',
    command: ['claude', 'mcp', 'add', '--scope', 'user', 'planloom', '--', ...serverCommand(request)],
  };
  return [removal, ...(remove ? [] : [addition]), ...settings.steps()];
}
