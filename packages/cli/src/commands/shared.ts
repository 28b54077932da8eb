import type { JsonObject } from '@planloom/core';
import { LIMITS, PRIORITIES } from '@planloom/core';
import type { PlainFields } from '@planloom/core/internal';
import { type Line, prose, span, todoRows } from '@planloom/format';
import { unblockedBy } from '@planloom/tools/internal';
import type { Context } from '../context.js';
import type { Option } from '../parsing/options.js';
import { choice, flag, text, values } from '../parsing/options.js';
import { metadataPairs, todoIds } from '../parsing/usage.js';
import { typedOrPiped } from '../read-input.js';

export const FORCE: Option<boolean> = flag("Override another owner's claim");
export const ALL: Option<boolean> = flag('On a terminal, do not stop at one screen');

type Fields = Required<Omit<PlainFields, 'subject'>>;

/** The fields that both `add` and `edit` set. */
export const FIELDS: { [Name in keyof Fields]: Option<Fields[Name]> } = {
  description: { ...text('Full details; "-" reads them from stdin'), alias: 'd' },
  priority: { ...choice('Priority', PRIORITIES), alias: 'p' },
};
export const META: Option<JsonObject> = values('Metadata, as key=value', metadataPairs);

export async function fieldsIn(context: Context, flags: PlainFields): Promise<PlainFields> {
  const fields: PlainFields = Object.fromEntries(Object.entries(flags).filter(([name]) => name in FIELDS));
  if (fields.description) fields.description = await typedOrPiped(context, fields.description, LIMITS.descriptionBytes);
  return fields;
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
  const view = ids.length > 0 ? await context.aside(({ todos }) => unblockedBy(todos, ids)) : undefined;
  return view?.todos.length ? [prose('Unblocked', 'heading'), ...todoRows(view, { status: false, indent: '  ' })] : [];
}
