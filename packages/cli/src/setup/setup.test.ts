import fs from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { shell } from '../testing/shell.js';

const read = (sh, name) => fs.readFileSync(join(sh.home, name), 'utf8');

/** With a `claude` that only logs its arguments. The opt-in host check runs the real one. */
function withClaude(settings) {
  const sh = shell({
    files: { 'bin/claude': '#!/bin/sh\necho "$@" >> "$HOME/calls"\n', '.claude/settings.json': settings },
  });
  fs.chmodSync(join(sh.home, 'bin/claude'), 0o755);
  sh.env.PATH = join(sh.home, 'bin');
  return sh;
}

it('shows its steps on a dry run, and names a host that is missing', async () => {
  const sh = shell({ env: { PI_TODO_LIST_ID: 'team', PATH: '/nowhere' } });
  expect(
    await sh.transcript(
      'setup claude --dry-run',
      'setup codex --dry-run --tools plan',
      'setup pi --dry-run',
      'setup opencode --dry-run',
      'setup claude',
      'setup codex --store postgres://u:secret@h/d',
    ),
  ).toMatchInlineSnapshot(`
    "
    $ planloom setup claude --dry-run
    Run claude mcp remove --scope user planloom
    Run claude mcp add --scope user planloom -- /usr/bin/node '/opt/my tools/planloom.cjs' mcp
    Edit ~/.claude/settings.json
    Dry run: nothing was changed.
    $ planloom setup codex --dry-run --tools plan
    Run codex mcp add planloom --env PI_TODO_LIST_ID=team -- /usr/bin/node '/opt/my tools/planloom.cjs' mcp --tools=plan
    Dry run: nothing was changed.
    $ planloom setup pi --dry-run
    Run pi install '/opt/my tools/pi'
    Dry run: nothing was changed.
    $ planloom setup opencode --dry-run
    Edit ~/.config/opencode/opencode.json
    Dry run: nothing was changed.
    $ planloom setup claude
    Error: \`claude\` is not on the PATH
    Install it first. --dry-run shows what setup would run.
    [exit 1]
    $ planloom setup codex --store postgres://u:secret@h/d
    Error: --store holds a password, which setup will not write down
    Take it out of the URL, and put it in ~/.pgpass.
    [exit 2]
    "
  `);
  expect(fs.readdirSync(sh.home)).toEqual(['app']);
});

it("adds Claude Code's hooks once, beside the user's, and removes only its own", async () => {
  const own = {
    permissions: { allow: ['Read'] },
    hooks: { PreToolUse: [{ matcher: 'Bash', hooks: [{ type: 'command', command: 'audit' }] }] },
  };
  const sh = withClaude(JSON.stringify(own, null, 2));
  await sh.transcript('setup claude --list old', 'setup claude', 'setup claude');
  const hooks = [{ type: 'command', command: "/usr/bin/node '/opt/my tools/planloom.cjs' hook claude" }];
  expect(JSON.parse(read(sh, '.claude/settings.json'))).toEqual({
    permissions: own.permissions,
    hooks: {
      PreToolUse: [...own.hooks.PreToolUse, { matcher: 'mcp__planloom__.*', hooks }],
      SessionStart: [{ matcher: 'compact|resume', hooks }],
    },
  });
  expect(read(sh, 'calls')).toMatch(
    /mcp add --scope user planloom -- \/usr\/bin\/node \/opt\/my tools\/planloom.cjs mcp\n$/,
  );
  await sh.exec('setup claude --remove');
  expect(JSON.parse(read(sh, '.claude/settings.json'))).toEqual(own);
});

it('does nothing when the settings are broken', async () => {
  const sh = withClaude('{\n"hooks": ');
  expect(await sh.exec('setup claude')).toMatchObject({ status: 1, stderr: expect.stringContaining('line 2') });
  expect(fs.existsSync(join(sh.home, 'calls'))).toBe(false);
});

it("keeps opencode's comments and other servers", async () => {
  const name = '.config/opencode/opencode.jsonc';
  const text = '{\n\t// Mine\n\t"mcp": {\n\t\t"other": {\n\t\t\t"type": "local"\n\t\t}\n\t}\n}\n';
  const sh = shell({ files: { [name]: text } });
  await sh.transcript('setup opencode', 'setup opencode');
  expect(read(sh, name).match(/Mine|"other"|"planloom"/g)).toEqual(['Mine', '"other"', '"planloom"']);
  await sh.exec('setup opencode --remove');
  expect(read(sh, name)).toBe(text);
});

it("passes Claude Code's session id on, and brings its plan back", async () => {
  const sh = shell();
  const hook = async (event) =>
    JSON.parse((await sh.exec('hook claude', JSON.stringify({ session_id: 's-1', ...event }))).stdout || '{}')
      .hookSpecificOutput;
  expect(await hook({ hook_event_name: 'PreToolUse', tool_input: { action: 'read' } })).toEqual({
    hookEventName: 'PreToolUse',
    updatedInput: { action: 'read', planloom_session: 's-1' },
  });
  await sh.exec('plan write --session s-1', '[{"content":"Carry on"}]');
  for (const source of ['compact', 'resume'])
    expect((await hook({ hook_event_name: 'SessionStart', source })).additionalContext).toContain('t1: Carry on');
  expect(await hook({ hook_event_name: 'SessionStart', source: 'clear' })).toBeUndefined();
  expect((await sh.exec('hook claude', '{')).status).toBe(1);
});
