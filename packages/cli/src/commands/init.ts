import { prose } from '@planloom/format';
import { writeProjectFile } from '@planloom/storage';
import type { Command } from '../command.js';
import { command } from '../command.js';

export const init: Command = command({
  name: 'init',
  args: '[name]',
  summary: "Share this folder's list with its sub-folders and git worktrees",
  details:
    'Writes `.planloom.json`; commit it. A name, or --list, makes the list the same wherever the project is checked out.',
  json: '`{path, list?, changed}`',
  examples: ['planloom init', 'planloom init my-app'],
  async run(context, [name]) {
    const file = await writeProjectFile(context.cwd, name ?? context.flags.list);
    // Opening the project is what warns of a list that the file now hides.
    const { location } = await context.project();
    if (!location.projectFile && location.id !== file.list)
      context.warn([`PI_TODO_LIST_ID or --list selects "${location.id}", which goes before this file`]);
    return {
      json: file,
      lines: () => [
        prose(`${file.changed ? 'Wrote' : 'Already there:'} ${file.path}`),
        prose(
          `Sub-folders share ${file.list ? `the list "${file.list}"` : "this folder's list"}. Commit the file so that worktrees do too.`,
          'muted',
        ),
      ],
    };
  },
});
