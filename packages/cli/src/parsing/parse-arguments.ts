import type { Argv } from 'yargs';
import yargs from 'yargs/yargs';
import type { Command } from '../command.js';
import type { GlobalFlags } from './options.js';
import { GLOBAL_OPTIONS, LITERAL, unmarked } from './options.js';

export interface Invocation {
  command: Command;
  /** The command as typed, such as `planloom plan set`. */
  path: string;
  args: string[];
  flags: GlobalFlags & Record<string, unknown>;
  /** What yargs refused, if anything. */
  problem: string | undefined;
}

/** yargs would strip the quotes from the value in `--name="value"`, and read `- a bullet` as a run of short flags. */
function markText(word: string): string {
  return /^-[^=]*\s/.test(word) ? LITERAL + word : word.replace(/^(--[\w-]+=)(?=["'])/, `$1${LITERAL}`);
}

/** yargs lays out its help after every command, in case it is wanted. That would add a sixth to a short command. */
function withoutEagerHelp(parser: Argv): Argv {
  const internals = parser as Argv & { getInternalMethods(): { getUsageInstance(): object } };
  Object.assign(internals.getInternalMethods().getUsageInstance(), { cacheHelpMessage() {} });
  return parser;
}

/** Its own `--help` is off, because it would also take a subject that ends in "help". */
function newParser(): Argv {
  return withoutEagerHelp(yargs())
    .detectLocale(false)
    .help(false)
    .version(false)
    .exitProcess(false)
    .strictOptions()
    .parserConfiguration({
      'boolean-negation': false,
      'camel-case-expansion': false,
      'dot-notation': false,
      'nargs-eats-options': true,
      'parse-numbers': false,
      'parse-positional-numbers': false,
      'strip-aliased': true,
    })
    .updateStrings({
      'Argument: %s, Given: %s, Choices: %s': '--%s: got %s, expected one of %s',
      'Not enough arguments following: %s': 'The option "%s" needs a value',
    })
    .options(GLOBAL_OPTIONS);
}

/**
 * Positional arguments are counted but not declared, because yargs parses declared ones a second time as flags,
 * which mangles `-` and any text that starts with a dash.
 */
function declare(
  parser: Argv,
  command: Command,
  path: string,
  reached: (command: Command, path: string) => void,
): void {
  reached(command, path);
  for (const [name, option] of Object.entries(command.options ?? {})) parser.option(name, { ...option, global: false });
  parser.strictCommands(command.subcommands !== undefined);
  for (const sub of command.subcommands ?? [])
    parser.command(sub.name, false, (inner) => declare(inner, sub, `${path} ${sub.name}`, reached));
  const slots = command.args?.match(/<[^>]+>|\[[^\]]+\]/g) ?? [];
  const most = command.args?.includes('…') ? Number.POSITIVE_INFINITY : slots.length;
  const required = slots.filter((slot) => slot.startsWith('<'));
  parser.demandCommand(required.length, most, `Expected ${required.join(' ')}`, 'Too many arguments');
}

function parse(root: Command, argv: readonly string[]): Invocation {
  const found: Omit<Invocation, 'args' | 'flags'> = { command: root, path: root.name, problem: undefined };
  const parser = newParser().fail((message) => {
    // A mistyped name is the likely cause of whatever else is wrong.
    if (!found.problem?.startsWith('Unknown') && (!found.problem || message.startsWith('Unknown')))
      found.problem = unmarked(message).replace(/^Invalid values:\s+/, '');
  });
  declare(parser, root, root.name, (command, path) => Object.assign(found, { command, path }));
  const { _: words, $0: _name, ...flags } = parser.parseSync(argv.map(markText));
  const passedOn = argv.includes('--') ? argv.slice(argv.indexOf('--') + 1) : [];
  return { ...found, flags: { ...flags, passedOn }, args: words.slice(found.path.split(' ').length - 1).map(unmarked) };
}

export function parseArguments(root: Command, argv: readonly string[]): Invocation {
  const invocation = parse(root, argv);
  // yargs takes `true` or `false` after a switch for its value. Where a command takes prose, they are words of that.
  const isSwitchValue = (word: string): boolean => word === 'true' || word === 'false';
  if (!/(subject|text|reason)…/.test(invocation.command.args ?? '') || !argv.some(isSwitchValue)) return invocation;
  return parse(
    root,
    argv.map((word) => (isSwitchValue(word) ? LITERAL + word : word)),
  );
}
