import type { Command } from '../command.js';
import { statusCommand, unblockedLines } from './shared.js';

export const done: Command = statusCommand(
  { name: 'done', summary: 'Complete todos, and name what that unblocks', examples: ['planloom done 3 4'] },
  'completed',
  'Completed',
  (context, changed) =>
    unblockedLines(
      context,
      changed.map(({ todo }) => todo.id),
    ),
);
