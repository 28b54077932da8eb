import { type Line, prose, span } from '@planloom/format';
import type { Command, Option } from './command.js';
import { GLOBAL_OPTIONS } from './parsing/global-options.js';

type Row = [term: string, meaning: string];

export function optionRows(options: Record<string, Option> = {}): Row[] {
  return Object.entries(options).map(([name, { alias, type, describe, values }]) => [
    `${alias ? `-${alias}, ` : ''}--${name}${{ boolean: '', string: ' <value>', list: ' <value…>' }[type]}`,
    values ? `${describe}: ${values.join(', ')}` : describe,
  ]);
}

export function visibleSubcommands(command: Command): Command[] {
  return (command.subcommands ?? []).filter(({ hidden }) => !hidden);
}

export function usageOf(command: Command, path: string): string {
  return [path, command.subcommands ? '[command]' : command.args].filter(Boolean).join(' ');
}

/** Two columns, or one below the other on a narrow screen. */
function table(title: string, rows: readonly Row[], width: number): Line[] {
  const column = Math.max(...rows.map(([term]) => term.length)) + 4;
  const body = rows.flatMap(([term, meaning]): Line[] =>
    width < column + 30
      ? [prose(term, 'active', 2), prose(meaning, undefined, 4)]
      : [{ spans: [span(`  ${term}`.padEnd(column), 'active'), span(meaning)], hang: column }],
  );
  return rows.length === 0 ? [] : [prose(''), prose(title, 'heading'), ...body];
}

export function helpLines(command: Command, path: string, width: number): Line[] {
  const examples = (command.examples ?? []).map((example) => ({ ...prose(example, undefined, 2), hang: 4 }));
  const commands = visibleSubcommands(command).map(
    ({ name, args, summary }): Row => [`${name} ${args ?? ''}`.trimEnd(), summary],
  );
  return [
    prose(`Usage: ${usageOf(command, path)} [options]`, 'heading'),
    prose(''),
    prose(`${command.summary}.${command.details ? ` ${command.details}` : ''}`),
    ...table('Commands', commands, width),
    ...table('Options', optionRows(command.options), width),
    ...(path.includes(' ')
      ? [prose(''), prose('`planloom --help` lists the options that every command takes, such as --json.', 'muted')]
      : table('Options for every command', optionRows(GLOBAL_OPTIONS), width)),
    ...(examples.length > 0 ? [prose(''), prose('Examples', 'heading'), ...examples] : []),
  ];
}
