import { type JsonObject, LIMITS, PlanloomError } from '@planloom/core';
import { isJsonObject } from '@planloom/core/internal';
import { planReminder } from '@planloom/format';
import { errorDetails, hostSession } from '@planloom/tools';
import { SESSION_ARGUMENT } from '@planloom/tools/internal';
import type { Command } from '../command.js';
import { command } from '../command.js';
import { Context } from '../context.js';
import { readInput } from '../read-input.js';

async function answer(context: Context, event: JsonObject): Promise<JsonObject | undefined> {
  const { hook_event_name: name, session_id: id, tool_input: input, source, cwd } = event;
  if (typeof id !== 'string') throw new PlanloomError('invalid_input', 'The hook event has no session_id');
  // No permission decision is given, so the user's own rules still apply.
  if (name === 'PreToolUse') return { updatedInput: { ...(isJsonObject(input) && input), [SESSION_ARGUMENT]: id } };
  if (name !== 'SessionStart' || (source !== 'compact' && source !== 'resume')) return undefined;

  // The agent may have changed folder since, but the MCP server is still in the project's.
  const directory = context.env.CLAUDE_PROJECT_DIR || (typeof cwd === 'string' ? cwd : undefined);
  const inProject = new Context(context.host, {
    directory,
    session: context.chosenSession ?? hostSession(id),
    ...context.flags,
  });
  try {
    const additionalContext = planReminder((await (await inProject.plan()).read()).todos);
    return additionalContext === undefined ? undefined : { additionalContext };
  } finally {
    await inProject.close();
  }
}

export const hook: Command = command({
  name: 'hook',
  args: '<host>',
  summary: 'Answer a Claude Code hook event on stdin',
  hidden: true,
  async run(context) {
    try {
      const event = JSON.parse(await readInput(context, '-', LIMITS.argumentBytes * 2));
      const output = await answer(context, event);
      return {
        text: output && JSON.stringify({ hookSpecificOutput: { hookEventName: event.hook_event_name, ...output } }),
      };
    } catch (error) {
      // Always 1: to Claude Code, status 2 would mean "block the tool call".
      throw new PlanloomError('host_failed', errorDetails(error).message);
    }
  },
});
