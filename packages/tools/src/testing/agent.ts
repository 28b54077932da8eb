import { memoryPlanStore, memoryTodoStore } from '@planloom/storage';
import { expect } from 'vitest';
import { AGENT_TOOLS, callTool, journaledPlan } from '../index.js';

/** The agent tools on fresh stores. */
export function agent({
  todos = memoryTodoStore(),
  plans = memoryPlanStore(),
  owner = 'me',
  leases = undefined,
  signal = undefined,
} = {}) {
  const context = {
    plan: () => journaledPlan(plans, 'a'),
    todos: () => todos,
    plans: () => plans,
    session: 'a',
    seen: new Map(),
    owner,
    leases,
    signal,
  };
  const call = (name, args) =>
    callTool(
      AGENT_TOOLS.find((tool) => tool.name === name),
      args,
      context,
    );
  const expecting = (isError) => async (name, args) => {
    const result = await call(name, args);
    expect(result.isError, result.text).toBe(isError);
    return result;
  };
  const ok = expecting(false);
  return {
    todos,
    plans,
    call,
    ok,
    refused: expecting(true),
    create: (subject, fields = {}) => ok('create_todo', { subject, description: '', ...fields }),
    write: async (items) => (await ok('todo', { action: 'write', todos: items })).details.todos,
    state: async () => [(await todos.read({ kind: 'all' })).todos, await plans.last('a')],
  };
}
