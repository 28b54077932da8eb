import { parseInput, todoIdSchema } from '@planloom/core';
import { deletedReply } from '@planloom/format';
import { TODO_ID, TODO_ID_ALIASES } from '../arguments/field.js';
import { deleteTodos } from '../todos/write-todos.js';
import { type AgentTool, callerFor, defineTool } from './agent-tool.js';
import { writableTodos } from './cancellation.js';

export const deleteTodoTool: AgentTool = defineTool({
  name: 'delete_todo',
  title: 'Delete todo',
  description:
    'Delete a project todo for good; it then blocks nothing. For finished work set status completed instead.',
  system: 'todos',
  effect: 'overwrites',
  idempotent: true,
  arguments: { fields: { id: TODO_ID }, required: ['id'], aliases: TODO_ID_ALIASES },
  check: ({ id }) => ({ id: parseInput(todoIdSchema, id, 'id') }),
  async execute({ id }, context) {
    await deleteTodos(await writableTodos(context), [id], callerFor(id, context));
    return { text: deletedReply(id), details: { id } };
  },
});
