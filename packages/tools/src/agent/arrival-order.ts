import { createQueue } from '@planloom/storage/internal';
import type { AgentTool } from './agent-tool.js';

export type InArrivalOrder = <T>(tool: AgentTool, call: (since: number) => Promise<T>) => Promise<T>;

/** Runs a host's calls on each system in the order that they arrive, and tells each call when that was. */
export function inArrivalOrder(): InArrivalOrder {
  const queues = { plan: createQueue(), todos: createQueue() };
  return (tool, call) => {
    const since = Date.now();
    return queues[tool.system](() => call(since));
  };
}
