import type { Command } from '../command.js';
import { statusCommand } from './status-command.js';

export const reopen: Command = statusCommand(
  { name: 'reopen', summary: 'Set todos back to open', examples: ['planloom reopen 3'] },
  'open',
  'Reopened',
);
