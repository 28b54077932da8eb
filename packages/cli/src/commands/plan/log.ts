import type { JournalEntry } from '@planloom/core';
import { journalLog } from '@planloom/format/internal';
import type { Command } from '../../command.js';
import { command } from '../../command.js';
import { ALL } from '../shared.js';

export const log: Command = command({
  name: 'log',
  summary: "List the journal's entries, newest first",
  details: 'A star marks the entry that the current plan comes from.',
  json: 'an array of `{seq, kind, at, branch, head, parent, todos}`',
  options: { all: ALL },
  examples: ['planloom plan log'],
  async run(context, _args, { all }) {
    const history = (await context.project()).plans.history(await context.session());
    const entries: JournalEntry[] = [];
    const warnings: string[] = [];
    for await (const entry of history((warning) => warnings.push(warning))) entries.push(entry);
    context.warn(warnings);
    if (entries.length === 0 && !context.flags.json)
      context.advise('This session has no entries. `planloom plan sessions` lists those that do.');
    return {
      json: entries.map(({ seq, kind, at, branch, head, parent, plan }) => ({
        seq,
        kind,
        at,
        branch,
        head,
        parent,
        todos: plan.todos,
      })),
      lines: () => journalLog(entries, context.host.clock()),
      paged: !all,
    };
  },
});
