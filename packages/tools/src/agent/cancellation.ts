import { PlanloomError } from '@planloom/core';
import type { TodoStore } from '@planloom/storage';
import type { ToolContext } from './agent-tool.js';

/** Makes `work` look at the signal first. It runs once a writer has its turn, which may be long after the call was made. */
export function unlessCancelled<Input, Output>(
  { signal }: ToolContext,
  work: (input: Input) => Output,
): (input: Input) => Output {
  return (input) => {
    if (signal?.aborted) throw new PlanloomError('cancelled', 'The call was cancelled, and changed nothing');
    return work(input);
  };
}

/** The list, for one call to write to. */
export async function writableTodos(context: ToolContext): Promise<TodoStore> {
  const store = await context.todos();
  return {
    read: (query) => store.read(query),
    watch: (listener) => store.watch(listener),
    transact: (work) => store.transact(unlessCancelled(context, work)),
  };
}
