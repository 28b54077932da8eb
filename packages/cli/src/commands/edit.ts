import { TODO_STATUSES, type TodoPatch } from '@planloom/core';
import { editTodos, readTodoStatus } from '@planloom/tools';
import type { Command } from '../command.js';
import { metadataFlag, optional, priorityFlag, todoIds, usageError } from '../parsing/usage.js';
import { DESCRIPTION, FORCE, META, ONE_OR_MORE, oneOrMore, PRIORITY, report } from './shared.js';

type Flags = Partial<
  Record<'subject' | 'description' | 'status' | 'priority', string> &
    Record<'add-dep' | 'remove-dep' | 'meta' | 'remove-meta', string[]> & { force: boolean }
>;

function patchOf(flags: Flags): TodoPatch {
  const removed = Object.fromEntries((flags['remove-meta'] ?? []).map((key) => [key, null]));
  return {
    subject: flags.subject,
    description: flags.description,
    status: optional(readTodoStatus, flags.status, '--status'),
    priority: priorityFlag(flags.priority),
    addDependencies: flags['add-dep'] && todoIds(flags['add-dep'], '--add-dep'),
    // Not read as ids: this is also how a dependency that is no id gets removed.
    removeDependencies: flags['remove-dep']
      ?.flatMap((ids) => ids.split(','))
      .flatMap((id) => [id, id.trim().replace(/^#/, '')]),
    metadata: flags.meta || flags['remove-meta'] ? { ...removed, ...metadataFlag(flags.meta) } : undefined,
  };
}

export const edit: Command<Flags> = {
  name: 'edit',
  args: '<id…>',
  summary: 'Change the fields of todos',
  json: ONE_OR_MORE,
  options: {
    subject: { type: 'string', describe: 'Short title' },
    description: DESCRIPTION,
    status: { type: 'string', describe: 'Status', values: TODO_STATUSES },
    priority: PRIORITY,
    'add-dep': { type: 'list', describe: 'Ids of todos that now block it' },
    'remove-dep': { type: 'list', describe: 'Ids of todos that no longer block it' },
    meta: META,
    'remove-meta': { type: 'list', describe: 'Metadata keys to delete' },
    force: FORCE,
  },
  examples: ['planloom edit 3 --subject "Fix logout" --add-dep 1', 'planloom edit 3 4 --remove-dep 2'],
  completes: ['todo'],
  async run(context, args, flags) {
    const [ids, patch] = [todoIds(args), patchOf(flags)];
    if (Object.values(patch).every((value) => value === undefined))
      throw usageError('Nothing to change', 'See `planloom edit --help` for the fields.');
    const updates = await editTodos((await context.project()).todos, ids, patch, context.caller(flags.force));
    const words = (changed: string[]): string =>
      [...new Set(changed.map((field) => field.replace(/^(add|remove)D/, 'd')))].join(', ');
    return {
      json: oneOrMore(
        ids,
        updates.map(({ todo }) => todo),
      ),
      lines: () =>
        updates.map(({ todo, changed }) =>
          report(changed.length > 0 ? 'Updated' : 'No change to', todo, words(changed)),
        ),
    };
  },
};
