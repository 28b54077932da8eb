import { todoInputSchema } from '@planloom/core';
import { createdReply } from '@planloom/format/internal';
import { addTodo } from '../todos/write-todos.js';
import { type AgentTool, callerFor, defineTool } from './agent-tool.js';

export const createTodoTool: AgentTool = defineTool({
  name: 'create_todo',
  title: 'Create todo',
  description:
    'Add a project todo: work that outlives this conversation and is shared with other agents. For your own steps use todo.',
  system: 'todos',
  effect: 'adds',
  idempotent: false,
  arguments: todoInputSchema,
  guide: {
    describe: {
      subject: 'Short title',
      description: 'Enough detail for someone else to do it',
      dependencies: 'Ids of todos that block this one',
    },
  },
  async execute(input, context) {
    const todo = await addTodo(await context.todos(), input, callerFor(context));
    return { text: createdReply(todo), details: { todo } };
  },
});
