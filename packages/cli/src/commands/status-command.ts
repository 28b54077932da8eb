import type { Todo, TodoPatch, TodoStatus, TodoUpdate } from '@planloom/core';
import { describeIds } from '@planloom/core/internal';
import type { Line } from '@planloom/format';
import { editTodos } from '@planloom/tools';
import { viewOf } from '@planloom/tools/internal';
import type { Command, Outcome } from '../command.js';
import { command } from '../command.js';
import type { Context } from '../context.js';
import { todoIds } from '../parsing/usage.js';
import { FORCE, ONE_OR_MORE, oneOrMore, report, unblockedLines } from './shared.js';

/** Starting or completing a todo out of turn is allowed, but it is more often a slip. */
async function warnIfBlocked(context: Context, todos: Todo[]): Promise<void> {
  const linked = todos.filter((todo) => todo.dependencies.length > 0);
  const view = linked.length > 0 ? await context.aside((project) => viewOf(project.todos, linked)) : undefined;
  for (const todo of linked) {
    const ids = view?.blockers(todo) ?? [];
    const tense = todo.status === 'completed' ? 'was' : 'is';
    if (ids.length > 0) context.warn([`#${todo.id} ${tense} still blocked by ${describeIds(ids, 8)}`]);
  }
}

/** Applies `patch`, warns of work done out of turn, and names what is now free. `describe` words each todo's line. */
export async function editOutcome(
  context: Context,
  ids: string[],
  patch: TodoPatch,
  force: boolean | undefined,
  describe: (update: TodoUpdate) => Line,
): Promise<Outcome> {
  const updates = await editTodos((await context.project()).todos, ids, patch, context.caller(force));
  const moved = updates.filter(({ changed }) => changed.includes('status')).map(({ todo }) => todo);
  await warnIfBlocked(
    context,
    moved.filter(({ status }) => status !== 'open'),
  );
  const finished = moved.filter(({ status }) => status === 'completed').map(({ id }) => id);
  return {
    json: oneOrMore(
      ids,
      updates.map(({ todo }) => todo),
    ),
    lines: async () => [...updates.map(describe), ...(await unblockedLines(context, finished))],
  };
}

/** A command that sets the status of some todos. */
export function statusCommand(
  about: Pick<Command, 'name' | 'summary' | 'examples'>,
  status: TodoStatus,
  verb: string,
): Command {
  return command({
    ...about,
    args: '<id…>',
    json: ONE_OR_MORE,
    options: { force: FORCE },
    completes: ['todo'],
    run: (context, args, { force }) =>
      editOutcome(context, todoIds(args), { status }, force, ({ todo, changed }) =>
        report(changed.includes('status') ? verb : `Already ${status.replace('_', ' ')}:`, todo),
      ),
  });
}
