import type { Command } from '../command.js';
import { statusCommand } from './status-command.js';

export const done: Command = statusCommand(
  { name: 'done', summary: 'Complete todos, and name what that unblocks', examples: ['planloom done 3 4'] },
  'completed',
  'Completed',
);
