import { parseInput, todoIdSchema } from '@planloom/core';
import { claimedReply } from '@planloom/format';
import * as z from 'zod/mini';
import { TODO_ID, TODO_ID_ALIASES } from '../arguments/field.js';
import { claim } from '../todos/claim-todos.js';
import { type AgentTool, defineTool } from './agent-tool.js';
import { writableTodos } from './cancellation.js';

const claimSchema = z.object({ id: z.optional(todoIdSchema), owner: z.optional(z.string()) });

export const claimTodoTool: AgentTool = defineTool({
  name: 'claim_todo',
  title: 'Claim todo',
  description:
    'Take a project todo so that no other agent does: sets it in_progress under a 30-minute lease and shows it. Finish with update_todo.',
  system: 'todos',
  effect: 'adds',
  idempotent: false,
  arguments: {
    fields: {
      id: { ...TODO_ID, description: 'Omit to get the best ready todo' },
      owner: { kind: 'name', description: 'Your name; defaults to this session' },
    },
    aliases: TODO_ID_ALIASES,
  },
  check: (args) => parseInput(claimSchema, args),
  async execute({ id, owner }, context) {
    const todo = await claim(await writableTodos(context), { owner: owner ?? context.owner }, { id });
    context.leases?.hold(await context.todos(), todo);
    return { text: claimedReply(todo), details: { todo } };
  },
});
