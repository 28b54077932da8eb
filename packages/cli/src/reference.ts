import type { Command } from './command.js';
import { usageOf, visibleSubcommands } from './command.js';
import type { OptionTable } from './parsing/options.js';
import { GLOBAL_OPTIONS } from './parsing/options.js';

function optionTable(options: OptionTable = {}): string | undefined {
  const rows = Object.entries(options).map(([name, { alias, type, array, nargs, describe, choices }]) => {
    const slot = array ? ' <value…>' : nargs ? ' <value>' : ' [value]';
    const term = `${alias ? `-${alias}, ` : ''}--${name}${type === 'boolean' ? '' : slot}`;
    return `| \`${term}\` | ${describe}${choices ? `: ${choices.join(', ')}` : ''} |`;
  });
  return rows.length === 0 ? undefined : ['| Option | Meaning |', '|---|---|', ...rows].join('\n');
}

function sections(command: Command, path: string): (string | undefined)[] {
  return [
    `## \`${usageOf(command, path)}\``,
    [`${command.summary}.`, command.details, command.json && `JSON: ${command.json}.`].filter(Boolean).join(' '),
    optionTable(command.options),
    command.examples && ['```sh', ...command.examples, '```'].join('\n'),
    ...visibleSubcommands(command).flatMap((sub) => sections(sub, `${path} ${sub.name}`)),
  ];
}

/** `docs/cli.md`. A test keeps the file equal to this. */
export function reference(root: Command): string {
  const parts = [
    '# CLI reference',
    '<!-- Generated from the commands. To refresh it: npm test -- --update reference -->',
    'Results go to stdout; errors, warnings and advice go to stderr. With `--json`, stdout is one JSON value, and a failure is `{"error": {code, message, hint?, reason?}}`. Reading never creates a file.',
    '| Exit status | Meaning |\n|---|---|\n| 0 | Done, or there was nothing to do |\n| 1 | Refused or not found |\n| 2 | Wrong usage |\n| 3 | Storage failure |',
    'Every command takes these options:',
    optionTable(GLOBAL_OPTIONS),
    ...sections(root, root.name),
  ];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}
