import { IMPORT_FORMATS } from '@planloom/core/internal';
import { span } from '@planloom/format';
import { hasManyNotes, transferLines } from '@planloom/format/internal';
import { importTodos } from '@planloom/tools';
import { shellLine } from '@planloom/tools/internal';
import type { Command, Outcome } from '../command.js';
import { command } from '../command.js';
import type { Context } from '../context.js';
import { findSources } from '../import/find-sources.js';
import { readSource } from '../import/read-source.js';
import { choice, flag } from '../parsing/options.js';

const PROGRESS_STEP = 1000;

/** One line that counts up on a terminal, and a line for every tenth of the way elsewhere. */
function showProgress({ host, err }: Context): (done: number, total: number) => void {
  return (done, total) => {
    const step = PROGRESS_STEP * (err.isTerminal ? 1 : Math.ceil(total / PROGRESS_STEP / 10));
    if (total <= PROGRESS_STEP || (done % step !== 0 && done < total)) return;
    const text = `Imported ${done} of ${total}`;
    host.process.stderr.write(err.isTerminal ? `\r\u001b[K${done < total ? text : ''}` : `${text}\n`);
  };
}

function offerSources(context: Context): Outcome {
  const found = findSources(context).map((each) => ({
    ...each,
    command: shellLine(['planloom', 'import', each.path]),
  }));
  if (found.length === 0 && !context.flags.json)
    context.advise('No plans of other tools were found here. Name a file or folder, or "-" for stdin.');
  return {
    json: found,
    lines: () =>
      found.map(({ source, command }) => ({ spans: [span(command), span(`  # ${source}`, 'muted')], hang: 2 })),
  };
}

export const importCommand: Command = command({
  name: 'import',
  args: '[file|folder|-…]',
  summary: 'Bring in todos from a plan, a checklist, an export or another tracker',
  details:
    'With no file, it looks for sources in the project and prints the command for each. Everything is checked before anything is written. Running it again adds only what is missing, links included.',
  json: '`{format, dryRun, created, existing, updated?, ready, skipped, changed, byKind?}`: the new todos, three arrays of ids, two of notes and their counts; with no file, an array of `{source, path, command}`',
  options: {
    format: choice('What the source is, if it is not recognized', IMPORT_FORMATS),
    update: flag('Also end the todos that the source has finished or cancelled since'),
    'dry-run': flag('Report what would happen, and write nothing'),
    all: flag('List everything that was skipped or changed'),
  },
  examples: [
    'planloom import',
    'planloom import specs/001-login/tasks.md --dry-run',
    'planloom import backlog --update',
    'task export | planloom import -',
  ],
  async run(context, files, { format, update, all, 'dry-run': dryRun = false }) {
    if (files.length === 0) return offerSources(context);
    const source = await readSource(context, files, format);
    const options = { ...(await context.caller()), dryRun, update, onProgress: showProgress(context) };
    const report = await importTodos((await context.project()).todos, source, options);
    if (!all && !context.flags.json && hasManyNotes(report))
      context.advise('--all lists each of these, as does --json.');
    return {
      json: { format: source.format, dryRun, ...report },
      lines: () =>
        transferLines(
          report,
          `Read as ${source.format}. ${dryRun ? 'Would add' : 'Imported'}`,
          context.host.clock(),
          all,
        ),
    };
  },
});
