import { PRIORITIES, type TodoStatus, type TodoUpdate } from '@planloom/core';
import { type Line, prose, span, type TodoView, todoRows } from '@planloom/format';
import { editTodos, unblockedBy } from '@planloom/tools';
import type { Command, Option } from '../command.js';
import type { Context } from '../context.js';
import { todoIds } from '../parsing/usage.js';

export const FORCE: Option = { type: 'boolean', describe: "Override another owner's claim" };
export const ALL: Option = { type: 'boolean', describe: 'On a terminal, do not stop at one screen' };
export const PRIORITY: Option = { type: 'string', alias: 'p', describe: 'Priority', values: PRIORITIES };
export const DESCRIPTION: Option = { type: 'string', alias: 'd', describe: 'Full details' };
export const META: Option = { type: 'list', describe: 'Metadata, as key=value' };
export const ONE_OR_MORE = 'the todo or, for several ids, an array of them';

/** `Added #3 Write tests`. */
export function report(verb: string, todo: { id: string; subject: string }, note = ''): Line {
  return {
    spans: [span(`${verb} `), span(`#${todo.id} `, 'muted'), span(todo.subject), span(note && ` (${note})`, 'muted')],
    hang: 2,
  };
}

export function oneOrMore<T>(ids: readonly string[], todos: readonly T[]): T | readonly T[] | undefined {
  return ids.length === 1 ? todos[0] : todos;
}

export async function unblockedLines(context: Context, ids: readonly string[]): Promise<Line[]> {
  const view: TodoView | undefined =
    ids.length > 0 ? await unblockedBy((await context.project()).todos, ids) : undefined;
  return view?.todos.length ? [prose('Unblocked', 'heading'), ...todoRows(view, { status: false, indent: '  ' })] : [];
}

/** A command that sets the status of some todos. `after` adds lines about those that changed. */
export function statusCommand(
  about: Pick<Command, 'name' | 'summary' | 'examples'>,
  status: TodoStatus,
  verb: string,
  after?: (context: Context, changed: TodoUpdate[]) => Promise<Line[]>,
): Command<{ force?: boolean }> {
  return {
    ...about,
    args: '<id…>',
    json: ONE_OR_MORE,
    options: { force: FORCE },
    completes: ['todo'],
    async run(context, args, { force }) {
      const ids = todoIds(args);
      const updates = await editTodos((await context.project()).todos, ids, { status }, context.caller(force));
      return {
        json: oneOrMore(
          ids,
          updates.map(({ todo }) => todo),
        ),
        lines: async () => [
          ...updates.map(({ todo, changed }) =>
            report(changed.length > 0 ? verb : `Already ${status.replace('_', ' ')}:`, todo),
          ),
          ...((await after?.(
            context,
            updates.filter(({ changed }) => changed.length > 0),
          )) ?? []),
        ],
      };
    },
  };
}
