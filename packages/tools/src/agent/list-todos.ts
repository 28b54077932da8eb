import { parseInput, TODO_STATUSES, todoIdSchema } from '@planloom/core';
import { listReply } from '@planloom/format';
import * as z from 'zod/mini';
import { TODO_ID, TODO_STATUS } from '../arguments/field.js';
import { listTodos } from '../todos/read-todos.js';
import { type AgentTool, defineTool } from './agent-tool.js';

const filterSchema = z.object({
  status: z.optional(z.enum(TODO_STATUSES)),
  ready: z.optional(z.boolean()),
  after: z.optional(todoIdSchema),
});

export const listTodosTool: AgentTool = defineTool({
  name: 'list_todos',
  title: 'List todos',
  description: 'List project todos by id, with what blocks each.',
  system: 'todos',
  effect: 'reads',
  idempotent: true,
  arguments: {
    fields: {
      status: TODO_STATUS,
      ready: { kind: 'boolean', description: 'true: only those that can be started now' },
      after: { ...TODO_ID, description: 'Go on after this id' },
    },
  },
  check: (args) => parseInput(filterSchema, args),
  async execute(filter, context) {
    const { todos, blockers, list } = await listTodos(await context.todos(), filter);
    const { text, shown } = listReply(todos, blockers, list.warnings);
    return { text, details: { todos: todos.slice(0, shown), total: todos.length } };
  },
});
