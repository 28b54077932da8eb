import { parseInput, todoIdSchema } from '@planloom/core';
import { todoReply } from '@planloom/format';
import { TODO_ID, TODO_ID_ALIASES } from '../arguments/field.js';
import { getTodo } from '../todos/read-todos.js';
import { type AgentTool, defineTool } from './agent-tool.js';

export const getTodoTool: AgentTool = defineTool({
  name: 'get_todo',
  title: 'Get todo',
  description: "Show a project todo's description, status and dependencies.",
  system: 'todos',
  effect: 'reads',
  idempotent: true,
  arguments: { fields: { id: { ...TODO_ID, description: 'Such as "3"' } }, required: ['id'], aliases: TODO_ID_ALIASES },
  check: ({ id }) => ({ id: parseInput(todoIdSchema, id, 'id') }),
  async execute({ id }, context) {
    const todo = await getTodo(await context.todos(), id);
    return { text: todoReply(todo), details: { todo } };
  },
});
