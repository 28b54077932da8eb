import type { Argv, Options } from 'yargs';
import yargs from 'yargs/yargs';
import type { Command, Option } from '../command.js';
import { GLOBAL_OPTIONS, type GlobalFlags } from './global-options.js';

export interface Invocation {
  command: Command;
  /** The command as typed, such as `planloom plan set`. */
  path: string;
  args: string[];
  flags: GlobalFlags & Record<string, unknown>;
  /** What yargs could not parse, if anything. */
  problem: string | undefined;
}

/** yargs lays out its help on every run. We print our own, so everything is hidden from it. */
function toYargs(options: Record<string, Option> = {}): Record<string, Options> {
  return Object.fromEntries(
    Object.entries(options).map(([name, { type, alias }]) => [
      name,
      {
        alias,
        hidden: true,
        type: type === 'boolean' ? 'boolean' : 'string',
        ...(type === 'string' && { nargs: 1 }),
        ...(type === 'list' && { array: true }),
      },
    ]),
  );
}

/** Marks a word as text. No real argument can hold a NUL. */
const LITERAL = '\0';

/** yargs would strip the quotes from the value in `--name="value"`, and read `- a bullet` as a run of short flags. */
function protectText(argv: readonly string[]): string[] {
  return argv.map((word) =>
    /^-[^=]*\s/.test(word) ? LITERAL + word : word.replace(/^(--[\w-]+=)(?=["'])/, `$1${LITERAL}`),
  );
}

function restoreText(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(restoreText);
  return typeof value === 'string' ? value.replace(LITERAL, '') : value;
}

/**
 * Finds the command and reads its flags. Positional arguments are left as they are, because yargs parses declared
 * ones a second time as flags, which mangles `-` and any text that starts with a dash.
 */
export function parseArguments(root: Command, argv: readonly string[]): Invocation {
  let found = { command: root, names: [root.name] };
  const describe = (parser: Argv, command: Command, names: string[]): void => {
    found = { command, names };
    parser.options(toYargs(command.options));
    for (const sub of command.subcommands ?? []) {
      parser.command(sub.name, false, (inner) => describe(inner, sub, [...names, sub.name]));
    }
  };

  let problem: string | undefined;
  const parser = yargs()
    .detectLocale(false)
    .usage('')
    .wrap(null)
    .help(false)
    .version(false)
    .exitProcess(false)
    .parserConfiguration({
      'boolean-negation': false,
      'camel-case-expansion': false,
      'dot-notation': false,
      'nargs-eats-options': true,
      'parse-numbers': false,
      'parse-positional-numbers': false,
      'populate--': true,
      'strip-aliased': true,
    })
    .options(toYargs(GLOBAL_OPTIONS))
    .fail((message) => {
      problem ??= message;
    });
  describe(parser, root, [root.name]);
  const {
    _: words,
    '--': literal = [],
    $0: _name,
    ...flags
  } = parser.parseSync(protectText(argv)) as { _: string[]; '--'?: string[] } & Record<string, unknown>;

  const { command, names } = found;
  const path = names.join(' ');
  const options: Record<string, Option> = { ...GLOBAL_OPTIONS, ...command.options };
  for (const [name, value] of Object.entries(flags)) {
    flags[name] = restoreText(options[name]?.type === 'string' && Array.isArray(value) ? value.at(-1) : value);
  }
  return {
    command,
    path,
    args: [...words.slice(names.length - 1), ...literal].map((word) => String(restoreText(word))),
    flags,
    problem,
  };
}
