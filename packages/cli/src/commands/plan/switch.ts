import { switchBranch } from '@planloom/tools';
import type { Command } from '../../command.js';
import { command } from '../../command.js';
import { ITEMS, moveOutcome } from './shared.js';

export const switchCommand: Command = command({
  name: 'switch',
  args: '<name>',
  summary: "Go to another branch's plan",
  json: ITEMS,
  examples: ['planloom plan switch main'],
  completes: ['branch'],
  async run(context, [name = '']) {
    return moveOutcome(
      `On branch ${name}`,
      await switchBranch((await context.project()).plans, await context.session(), name),
    );
  },
});
