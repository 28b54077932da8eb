import { TODO_STATUSES, todoIdSchema } from '@planloom/core';
import { listReply } from '@planloom/format';
import * as z from 'zod/mini';
import { listTodos } from '../todos/read-todos.js';
import { type AgentTool, defineTool } from './agent-tool.js';

export const listTodosTool: AgentTool = defineTool({
  name: 'list_todos',
  title: 'List todos',
  description: 'List project todos by id, with what blocks each.',
  system: 'todos',
  effect: 'reads',
  idempotent: true,
  arguments: z.object({
    status: z.optional(z.enum(TODO_STATUSES)),
    ready: z.optional(z.boolean()),
    after: z.optional(todoIdSchema),
  }),
  guide: { describe: { ready: 'true: only those that can be started now', after: 'Go on after this id' } },
  async execute(filter, context) {
    const { todos, blockers, list } = await listTodos(await context.todos(), filter);
    const { text, shown } = listReply(todos, blockers, list.warnings);
    return { text, details: { todos: todos.slice(0, shown), total: todos.length } };
  },
});
