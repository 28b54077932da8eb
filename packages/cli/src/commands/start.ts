import type { Command } from '../command.js';
import { statusCommand } from './status-command.js';

export const start: Command = statusCommand(
  { name: 'start', summary: 'Mark todos as in progress, without a claim', examples: ['planloom start 3'] },
  'in_progress',
  'Started',
);
