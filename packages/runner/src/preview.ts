import type { Todo, TodoList } from '@planloom/core';
import { applyDecision, claimTodo } from '@planloom/core';
import { promptFor } from './agents/prompt.js';
import { noticeOfUncommitted } from './git/uncommitted.js';
import { startOrder } from './list/scope.js';
import { prepare } from './prepare.js';
import type { RunOptions } from './types.js';

const MOST_WAVES = 200;

/** The order in which a run would start the todos if all went well, and its first prompt. It changes nothing. */
export async function previewRun(options: RunOptions): Promise<{ order: Todo[]; prompt?: string }> {
  const run = await prepare(options);
  const text = await noticeOfUncommitted(run);
  if (text) run.onEvent({ type: 'notice', text });
  const first = await run.project.todos.read({ kind: 'all' });
  const { now } = first;
  const order: Todo[] = [];
  let list: TodoList = first;
  for (let wave = 0; wave < MOST_WAVES && order.length < (run.limit ?? Number.POSITIVE_INFINITY); wave++) {
    const started = startOrder(list, now, run.ids).slice(0, run.jobs);
    if (started.length === 0) break;
    order.push(...started);
    list = applyDecision(list, {
      changes: started.map((before) => ({ before, after: { ...before, status: 'completed' } })),
    });
  }
  const todo = order[0] && claimTodo(first, order[0], { owner: run.owner, now });
  return { order: order.slice(0, run.limit), ...(todo && { prompt: promptFor(todo, first, run) }) };
}
