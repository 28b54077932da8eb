import type { JsonObject } from '@planloom/core';
import { PRIORITIES, type TodoStatus, type TodoUpdate } from '@planloom/core';
import type { PlainFields } from '@planloom/core/internal';
import { type Line, prose, span, type TodoView, todoRows } from '@planloom/format';
import { editTodos } from '@planloom/tools';
import { unblockedBy } from '@planloom/tools/internal';
import type { Command } from '../command.js';
import { command } from '../command.js';
import type { Context } from '../context.js';
import type { Option } from '../parsing/options.js';
import { choice, flag, text, values } from '../parsing/options.js';
import { metadataPairs, todoIds } from '../parsing/usage.js';

export const FORCE: Option<boolean> = flag("Override another owner's claim");
export const ALL: Option<boolean> = flag('On a terminal, do not stop at one screen');

type Fields = Required<Omit<PlainFields, 'subject'>>;

/** The fields that both `add` and `edit` set. */
export const FIELDS: { [Name in keyof Fields]: Option<Fields[Name]> } = {
  description: { ...text('Full details'), alias: 'd' },
  priority: { ...choice('Priority', PRIORITIES), alias: 'p' },
};
export const META: Option<JsonObject> = values('Metadata, as key=value', metadataPairs);

export function fieldsIn(flags: PlainFields): PlainFields {
  return Object.fromEntries(Object.entries(flags).filter(([name]) => name in FIELDS));
}

export function idsOption(describe: string, label: string): Option<string[]> {
  return { ...values(describe, (words) => todoIds(words, label)), completes: 'todo' };
}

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
): Command {
  return command({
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
  });
}
