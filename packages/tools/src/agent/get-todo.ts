import { todoIdSchema } from '@planloom/core';
import { todoReply } from '@planloom/format';
import * as z from 'zod/mini';
import { getTodo } from '../todos/read-todos.js';
import { type AgentTool, defineTool, ID_ALIASES } from './agent-tool.js';

export const getTodoTool: AgentTool = defineTool({
  name: 'get_todo',
  title: 'Get todo',
  description: "Show a project todo's description, status and dependencies.",
  system: 'todos',
  effect: 'reads',
  idempotent: true,
  arguments: z.object({ id: todoIdSchema }),
  guide: { describe: { id: 'Such as "3"' }, aliases: ID_ALIASES },
  async execute({ id }, context) {
    const todo = await getTodo(await context.todos(), id);
    return { text: todoReply(todo), details: { todo } };
  },
});
