import { expect, it } from 'vitest';
import { shell } from '../testing/shell.js';

function withHook() {
  const sh = shell();
  const hook = async (hook_event_name, event = {}) =>
    JSON.parse(
      (await sh.exec('hook claude', JSON.stringify({ session_id: 's-1', hook_event_name, ...event }))).stdout || '{}',
    ).hookSpecificOutput;
  return { ...sh, hook };
}

it('passes the session on, with a name of its own for a subagent', async () => {
  const { hook, exec } = withHook();
  expect(await hook('PreToolUse', { tool_input: { action: 'read' } })).toEqual({
    hookEventName: 'PreToolUse',
    updatedInput: { action: 'read', planloom_session: 's-1' },
  });
  expect((await hook('PreToolUse', { agent_id: 'a' })).updatedInput.planloom_session).toBe('s-1--sub-a');
  expect(await hook('PreToolUse', { tool_name: 'create_file', tool_input: {} })).toBeUndefined();
  expect(await exec('hook claude', '{"hook_event_name":"sessionStart"}')).toMatchObject({ status: 0, stdout: '' });
  expect((await exec('hook claude', '{')).status).toBe(1);
});

it('tells a fresh session where things stand in 1 KB, and a resumed one its own work', async () => {
  const { hook, exec } = withHook();
  expect(await hook('SessionStart', { source: 'startup' })).toBeUndefined();
  await exec('import -', `- [ ] ${'長'.repeat(900)}\n`.repeat(30));
  const fresh = (await hook('SessionStart', { source: 'startup' })).additionalContext;
  expect([fresh.includes('30 ready'), Buffer.byteLength(fresh) <= 1000]).toEqual([true, true]);
  await exec('plan write --session s-1', '[{"content":"Carry on"}]');
  await exec('claim 7 --session s-1');
  expect((await hook('SessionStart', { source: 'compact' })).additionalContext).toMatch(
    /t1: Carry on[\s\S]*claimed.*\n#7/,
  );
});

it("shows a subagent's plan under its parent's, and gives back what it or a cleared chat held", async () => {
  const { hook, exec, json } = withHook();
  for (const session of ['s-1', 's-1--sub-a']) {
    for (const line of ['add Job', 'claim', 'plan write'])
      await exec(`${line} --session ${session}`, `[{"content":"Step of ${session}"}]`);
  }
  for (const line of ['', 'plan --session s-1'])
    expect((await exec(line)).stdout).toMatch(/Step of s-1 .*\n {2}Subagent a\n.*\n.*Step of s-1--sub-a/);
  const statuses = async () => (await json('list')).map(({ status }) => status).join();
  await hook('SubagentStop', { agent_id: 'a' });
  await hook('SessionEnd', { reason: 'prompt_input_exit' });
  expect(await statuses()).toBe('in_progress,open');
  await hook('SessionEnd', { reason: 'clear' });
  expect(await statuses()).toBe('open,open');
});
