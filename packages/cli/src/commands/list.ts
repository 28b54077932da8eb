import { TODO_STATUSES } from '@planloom/core';
import { count } from '@planloom/core/internal';
import { todoRows } from '@planloom/format';
import { listTodos } from '@planloom/tools';
import type { Command } from '../command.js';
import { command } from '../command.js';
import { noTodosAdvice } from '../empty-states.js';
import { choices, values } from '../parsing/options.js';
import { ALL } from './shared.js';

export const list: Command = command({
  name: 'list',
  summary: 'List project todos by id',
  json: 'an array of todos',
  options: {
    status: choices('Only these statuses', TODO_STATUSES),
    search: values('Only todos with all of these words in the subject or description', (words) => words.join(' ')),
    all: ALL,
  },
  examples: ['planloom list --status open', 'planloom list --search login timeout'],
  async run(context, _args, flags) {
    const filter = { statuses: flags.status, search: flags.search };
    const view = await listTodos((await context.project()).todos, filter);
    const total = view.list.todos.length;
    context.warn(view.list.warnings);
    if (view.todos.length === 0 && !context.flags.json) {
      context.advise(
        `No todos found. ${total > 0 ? `The whole list has ${count(total, 'todo')}.` : await noTodosAdvice(context)}`,
      );
    }
    return { json: view.todos, lines: () => todoRows(view), paged: !flags.all };
  },
});
