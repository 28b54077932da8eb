import { rewindPlan } from '@planloom/tools';
import type { Command } from '../../command.js';
import { command } from '../../command.js';
import { text } from '../../parsing/options.js';
import { usageError, wholeNumber } from '../../parsing/usage.js';
import { ITEMS, moveOutcome } from './shared.js';

export const rewind: Command = command({
  name: 'rewind',
  args: '[steps]',
  summary: 'Take the plan back one write, or several',
  details: 'Nothing is erased: --to goes to any entry in `plan log`, later ones included.',
  json: ITEMS,
  options: { to: text('The number of the entry to go to') },
  examples: ['planloom plan rewind 2', 'planloom plan rewind --to 7'],
  async run(context, [steps], { to }) {
    if (steps !== undefined && to !== undefined) throw usageError('Give either a number of steps or --to, not both');
    const target =
      to === undefined ? { steps: wholeNumber(steps ?? '1', 'steps', 1) } : { to: wholeNumber(to, '--to', 0) };
    const entry = await rewindPlan((await context.project()).plans, await context.session(), target);
    return moveOutcome(`Rewound to ${entry.head === 0 ? 'the start' : `entry ${entry.head}`}`, entry);
  },
});
