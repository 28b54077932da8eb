import { TODO_STATUSES } from '@planloom/core';
import { count, todoRows } from '@planloom/format';
import { listTodos, readTodoStatus } from '@planloom/tools';
import type { Command } from '../command.js';
import { noTodosAdvice } from '../empty-states.js';
import { optional } from '../parsing/usage.js';
import { ALL } from './shared.js';

export const list: Command<{ status?: string; search?: string[]; all?: boolean }> = {
  name: 'list',
  summary: 'List project todos by id',
  json: 'an array of todos',
  options: {
    status: { type: 'string', describe: 'Only this status', values: TODO_STATUSES },
    search: { type: 'list', describe: 'Only todos with all of these words in the subject or description' },
    all: ALL,
  },
  examples: ['planloom list --status open', 'planloom list --search login timeout'],
  async run(context, _args, flags) {
    const filter = { status: optional(readTodoStatus, flags.status, '--status'), search: flags.search?.join(' ') };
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
};
