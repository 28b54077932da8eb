import { parseInput, todoInputSchema } from '@planloom/core';
import { createdReply } from '@planloom/format';
import { PRIORITY, TODO_ID, TODO_STATUS } from '../arguments/field.js';
import { addTodo } from '../todos/write-todos.js';
import { type AgentTool, defineTool } from './agent-tool.js';
import { writableTodos } from './cancellation.js';

export const createTodoTool: AgentTool = defineTool({
  name: 'create_todo',
  title: 'Create todo',
  description:
    'Add a project todo: work that outlives this conversation and is shared with other agents. For your own steps use todo.',
  system: 'todos',
  effect: 'adds',
  idempotent: false,
  arguments: {
    fields: {
      subject: { kind: 'text', description: 'Short title' },
      description: { kind: 'text', description: 'Enough detail for someone else to do it' },
      status: TODO_STATUS,
      dependencies: { kind: 'list', of: TODO_ID, description: 'Ids of todos that block this one' },
      metadata: { kind: 'json' },
      priority: PRIORITY,
    },
    required: ['subject', 'description'],
  },
  check: (args) => parseInput(todoInputSchema, args),
  async execute(input, context) {
    const todo = await addTodo(await writableTodos(context), input);
    return { text: createdReply(todo), details: { todo } };
  },
});
