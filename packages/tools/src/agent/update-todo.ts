import { parseInput, type TodoUpdate, todoIdSchema, todoPatchSchema } from '@planloom/core';
import { updatedReply } from '@planloom/format';
import { PRIORITY, TODO_ID, TODO_ID_ALIASES, TODO_STATUS } from '../arguments/field.js';
import { editTodos } from '../todos/write-todos.js';
import { type AgentTool, callerFor, defineTool } from './agent-tool.js';
import { writableTodos } from './cancellation.js';

export const updateTodoTool: AgentTool = defineTool({
  name: 'update_todo',
  title: 'Update todo',
  description:
    'Change a project todo; send only what changes. Status completed finishes it and open gives it back; both end a claim.',
  system: 'todos',
  effect: 'overwrites',
  idempotent: true,
  arguments: {
    fields: {
      id: TODO_ID,
      subject: { kind: 'text' },
      description: { kind: 'text' },
      status: TODO_STATUS,
      addDependencies: { kind: 'list', of: TODO_ID, description: 'Ids of further todos that block this one' },
      metadata: { kind: 'json', description: 'Merged in; null deletes a key' },
      priority: PRIORITY,
    },
    required: ['id'],
    aliases: TODO_ID_ALIASES,
  },
  check: ({ id, ...patch }) => ({ id: parseInput(todoIdSchema, id, 'id'), ...parseInput(todoPatchSchema, patch) }),
  async execute({ id, ...patch }, context) {
    const [update] = (await editTodos(await writableTodos(context), [id], patch, callerFor(id, context))) as [
      TodoUpdate,
    ];
    if (!update.todo.claim && context.leases?.ownerOf(id)) context.leases.drop(id);
    return { text: updatedReply(update), details: { ...update } };
  },
});
