import { boardOf, todoRows } from '@planloom/format';
import { listTodos } from '@planloom/tools';
import type { Command } from '../command.js';
import { command } from '../command.js';
import { noTodosAdvice } from '../empty-states.js';
import { ALL } from './shared.js';

export const ready: Command = command({
  name: 'ready',
  summary: 'List the todos that can be started now, best first',
  details:
    'A todo is ready when it is open, or its claim has expired, and all its dependencies are completed or deleted.',
  json: 'an array of todos',
  options: { all: ALL },
  examples: ['planloom ready'],
  async run(context, _args, { all }) {
    const view = await listTodos((await context.project()).todos, { ready: true }, 'best');
    context.warn(view.list.warnings);
    if (view.todos.length === 0 && !context.flags.json) {
      const { total, completed, inProgress, blocked } = boardOf(view.list);
      const waiting = `${inProgress.length} in progress, ${blocked.length} blocked; \`planloom list\` shows by what.`;
      context.advise(
        `Nothing is ready. ${total === 0 ? await noTodosAdvice(context) : completed === total ? 'Every todo is completed.' : waiting}`,
      );
    }
    return { json: view.todos, lines: () => todoRows(view, { status: false }), paged: !all };
  },
});
