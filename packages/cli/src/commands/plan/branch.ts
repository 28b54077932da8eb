import { branchPlan } from '@planloom/tools';
import type { Command } from '../../command.js';
import { command } from '../../command.js';
import { ITEMS, moveOutcome } from './shared.js';

export const branch: Command = command({
  name: 'branch',
  args: '<name>',
  summary: 'Fork the plan here, and switch to the new branch',
  details: 'The first branch is `main`.',
  json: ITEMS,
  examples: ['planloom plan branch spike'],
  async run(context, [name = '']) {
    return moveOutcome(
      `On new branch ${name}`,
      await branchPlan((await context.project()).plans, await context.session(), name),
    );
  },
});
