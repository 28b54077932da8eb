import { getTodo, readTodoId, release as releaseTodo } from '@planloom/tools';
import type { Command } from '../command.js';
import { typed } from '../parsing/usage.js';
import { FORCE, report } from './shared.js';

export const release: Command<{ force?: boolean }> = {
  name: 'release',
  args: '<id>',
  summary: 'Give a claimed todo back, which reopens it',
  json: 'the todo',
  options: { force: FORCE },
  examples: ['planloom release 3'],
  completes: ['todo'],
  async run(context, [given], { force }) {
    const id = typed(readTodoId, given, 'id');
    const { todos } = await context.project();
    const wasOpen = (await getTodo(todos, id)).status === 'open';
    const todo = await releaseTodo(todos, id, context.caller(force));
    return { json: todo, lines: () => [report(wasOpen ? 'Already open:' : 'Released', todo)] };
  },
};
