import { describeIds } from '@planloom/core/internal';
import { viewOf } from '@planloom/tools/internal';
import type { Command } from '../command.js';
import { statusCommand } from './shared.js';

export const start: Command = statusCommand(
  { name: 'start', summary: 'Mark todos as in progress, without a claim', examples: ['planloom start 3'] },
  'in_progress',
  'Started',
  async (context, changed) => {
    const { todos, blockers } = await viewOf(
      (await context.project()).todos,
      changed.map(({ todo }) => todo),
    );
    context.warn(
      todos
        .filter((todo) => blockers(todo).length > 0)
        .map((todo) => `#${todo.id} is still blocked by ${describeIds(blockers(todo), 8)}`),
    );
    return [];
  },
);
