import { type TodoUpdate, todoIdSchema } from '@planloom/core';
import { todoPatchShape } from '@planloom/core/internal';
import { updatedReply } from '@planloom/format/internal';
import * as z from 'zod/mini';
import { editTodos } from '../todos/write-todos.js';
import { type AgentTool, callerFor, defineTool, ID_ALIASES } from './agent-tool.js';

// Only people remove a dependency.
const { removeDependencies: _, ...fields } = todoPatchShape;

export const updateTodoTool: AgentTool = defineTool({
  name: 'update_todo',
  title: 'Update todo',
  description:
    'Change a project todo; send only what changes. Status completed finishes it and open gives it back; both end a claim.',
  system: 'todos',
  effect: 'overwrites',
  idempotent: true,
  arguments: z.object({ id: todoIdSchema, ...fields }),
  guide: {
    describe: {
      addDependencies: 'Ids of further todos that block this one',
      metadata: 'Merged in; null deletes a key',
    },
    aliases: ID_ALIASES,
  },
  async execute({ id, ...patch }, context) {
    const [update] = (await editTodos(await context.todos(), [id], patch, callerFor(context, id))) as [TodoUpdate];
    if (!update.todo.claim && context.leases?.ownerOf(id)) context.leases.drop(id);
    return { text: updatedReply(update), details: { ...update } };
  },
});
