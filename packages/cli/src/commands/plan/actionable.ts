import { actionableItems } from '@planloom/core';
import { checklistItem } from '@planloom/format';
import type { Command } from '../../command.js';
import { command } from '../../command.js';

export const actionable: Command = command({
  name: 'actionable',
  summary: 'List the items that can be worked on now, by priority',
  json: 'an array of those items',
  examples: ['planloom plan actionable'],
  async run(context) {
    const items = actionableItems((await (await context.plan()).read()).todos);
    if (items.length === 0 && !context.flags.json) context.advise('Nothing is actionable. `planloom plan` shows why.');
    return { json: items, lines: () => items.flatMap((item) => checklistItem(item)) };
  },
});
