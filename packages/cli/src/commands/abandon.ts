import type { Command } from '../command.js';
import { statusCommand } from './status-command.js';

export const abandon: Command = statusCommand(
  {
    name: 'abandon',
    summary: 'End todos without doing them, and name what that unblocks',
    examples: ['planloom abandon 3 --note "The vendor fixed it"'],
  },
  'abandoned',
  'Abandoned',
);
