import { isPlanloomError, type TodoUpdate, todoIdSchema } from '@planloom/core';
import { isJsonObject, todoPatchShape } from '@planloom/core/internal';
import { updatedReply } from '@planloom/format/internal';
import * as z from 'zod/mini';
import { editTodos } from '../todos/write-todos.js';
import { type AgentTool, callerFor, checkNotAssigned, defineTool, ID_ALIASES, markSeen } from './agent-tool.js';

// Only people remove a dependency, or put work off until a date.
const { removeDependencies: _removed, blockedUntil: _until, ...fields } = todoPatchShape;

export const updateTodoTool: AgentTool = defineTool({
  name: 'update_todo',
  title: 'Update todo',
  description: 'Change a project todo; send only what changes. A new status ends your claim: open gives it back.',
  system: 'todos',
  effect: 'overwrites',
  // A note that is sent twice is kept twice.
  idempotent: false,
  arguments: z.object({ id: todoIdSchema, ...fields }),
  guide: {
    describe: {
      note: 'What you learned, for whoever goes on',
      blocker: 'A question for a person; parks the todo',
      answer: 'Clears the blocker',
      metadata: 'Merged in; null deletes a key',
    },
    aliases: ID_ALIASES,
  },
  async execute({ id, ...patch }, context) {
    if (patch.status && (patch.status !== 'in_progress' || id !== context.assigned))
      checkNotAssigned(context, 'change a status');
    const [update] = (await editTodos(await context.todos(), [id], patch, await callerFor(context, id)).catch(
      (error: unknown) => {
        // The refusal shows the current texts, so the next try may replace them.
        if (isPlanloomError(error, 'conflict') && isJsonObject(error.cause)) markSeen(context, id, error.cause);
        throw error;
      },
    )) as [TodoUpdate];
    markSeen(context, id, patch);
    if (!update.todo.claim && context.leases?.ownerOf(id)) context.leases.drop(id);
    return { text: updatedReply(update), details: { ...update } };
  },
});
