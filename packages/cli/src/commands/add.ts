import { addTodo } from '@planloom/tools';
import type { Command } from '../command.js';
import { metadataFlag, priorityFlag, todoIds } from '../parsing/usage.js';
import { DESCRIPTION, META, PRIORITY, report } from './shared.js';

export const add: Command<{ description?: string; dep?: string[]; priority?: string; meta?: string[] }> = {
  name: 'add',
  args: '<subject…>',
  summary: 'Add a project todo',
  json: 'the todo',
  options: {
    description: DESCRIPTION,
    dep: { type: 'list', describe: 'Ids of the todos that block it' },
    priority: PRIORITY,
    meta: META,
  },
  examples: [
    'planloom add "Fix login" -d "Sessions expire early" -p high',
    'planloom add "Release" --dep 1 2 --meta area=ops',
  ],
  async run(context, words, { description = '', dep, priority, meta }) {
    const input = {
      subject: words.join(' '),
      description,
      dependencies: todoIds(dep, '--dep'),
      priority: priorityFlag(priority),
      metadata: metadataFlag(meta),
    };
    const todo = await addTodo((await context.project()).todos, input);
    return { json: todo, lines: () => [report('Added', todo)] };
  },
};
