import { LIMITS } from '@planloom/core';
import type { ImportFormat } from '@planloom/format/exchange';
import { transferLines } from '@planloom/format/internal';
import { importTodos } from '@planloom/tools';
import type { Command } from '../command.js';
import { command } from '../command.js';
import type { Context } from '../context.js';
import { choice, flag } from '../parsing/options.js';
import { readInput } from '../read-input.js';

const FORMATS: readonly ImportFormat[] = ['json', 'markdown', 'taskmaster', 'beads', 'taskwarrior'];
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

export const importCommand: Command = command({
  name: 'import',
  args: '<file|->',
  summary: 'Bring in todos from a checklist, an export or another tracker',
  details: 'The whole file is checked before anything is written. Running it again adds only what is missing.',
  json: '`{format, dryRun, created, existing, skipped, changed}`: the new todos, the ids already there, and two arrays of notes',
  options: {
    format: choice('What the file is, if it is not recognized', FORMATS),
    'dry-run': flag('Report what would happen, and write nothing'),
  },
  examples: ['planloom import TODO.md --dry-run', 'task export | planloom import -'],
  async run(context, [file = '-'], { format, 'dry-run': dryRun = false }) {
    const { readImport } = await import('@planloom/format/exchange');
    const source = readImport(await readInput(context, file, LIMITS.importBytes), context.host.clock(), format);
    const report = await importTodos((await context.project()).todos, source, {
      ...(await context.caller()),
      dryRun,
      onProgress: showProgress(context),
    });
    return {
      json: { format: source.format, dryRun, ...report },
      lines: () => transferLines(report, `Read as ${source.format}. ${dryRun ? 'Would add' : 'Imported'}`),
    };
  },
});
