import { getTodo, release as releaseTodo } from '@planloom/tools';
import type { Command } from '../command.js';
import { command } from '../command.js';
import { todoId } from '../parsing/usage.js';
import { FORCE, report } from './shared.js';

export const release: Command = command({
  name: 'release',
  args: '<id>',
  summary: 'Give a claimed todo back, which reopens it',
  json: 'the todo',
  options: { force: FORCE },
  examples: ['planloom release 3'],
  completes: ['todo'],
  async run(context, [given], { force }) {
    const id = todoId(given);
    const { todos } = await context.project();
    const wasOpen = (await getTodo(todos, id)).status === 'open';
    const todo = await releaseTodo(todos, id, context.caller(force));
    return { json: todo, lines: () => [report(wasOpen ? 'Already open:' : 'Released', todo)] };
  },
});
