import { todoIdSchema } from '@planloom/core';
import { nameText } from '@planloom/core/internal';
import { claimedReply } from '@planloom/format/internal';
import * as z from 'zod/mini';
import { claim } from '../todos/claim-todos.js';
import { type AgentTool, callerFor, defineTool, ID_ALIASES } from './agent-tool.js';

export const claimTodoTool: AgentTool = defineTool({
  name: 'claim_todo',
  title: 'Claim todo',
  description:
    'Take a project todo so that no other agent does: sets it in_progress under a 30-minute lease and shows it. Finish with update_todo.',
  system: 'todos',
  effect: 'adds',
  idempotent: false,
  arguments: z.object({ id: z.optional(todoIdSchema), owner: z.optional(nameText) }),
  guide: {
    describe: { id: 'Omit to get the best ready todo', owner: 'Your name; defaults to this session' },
    aliases: ID_ALIASES,
  },
  async execute({ id, owner }, context) {
    const todo = await claim(await context.todos(), { ...callerFor(context), ...(owner && { owner }) }, { id });
    context.leases?.hold(await context.todos(), todo);
    return { text: claimedReply(todo), details: { todo } };
  },
});
