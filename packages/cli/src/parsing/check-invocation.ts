import { quote } from '@planloom/core';
import type { Option } from '../command.js';
import { visibleSubcommands } from '../help.js';
import { GLOBAL_OPTIONS } from './global-options.js';
import type { Invocation } from './parse-arguments.js';
import { suggestion, usageError } from './usage.js';

/** What people bring from other tools. */
const HABITS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    ls: 'list',
    new: 'add',
    create: 'add',
    delete: 'rm',
    remove: 'rm',
    complete: 'done',
    close: 'done',
    next: 'ready',
    get: 'show',
    update: 'edit',
    undo: 'rewind',
  }),
);

function checkFlags(options: Record<string, Option>, flags: Record<string, unknown>, helpHint: string): void {
  for (const [name, value] of Object.entries(flags)) {
    const option = Object.hasOwn(options, name) ? options[name] : undefined;
    if (!option) {
      const meant = name.length > 1 ? suggestion(name, Object.keys(options)) : undefined;
      const hint = meant ? `Did you mean --${meant}?` : `${helpHint} Text that starts with a dash goes after "--".`;
      throw usageError(`Unknown option ${quote(`${name.length > 1 ? '--' : '-'}${name}`)}`, hint);
    }
    if (option.type === 'list' && (value as unknown[]).length === 0)
      throw usageError(`--${name} needs a value`, helpHint);
    if (option.strict && !option.values?.includes(String(value))) {
      throw usageError(`--${name}: expected one of ${option.values?.join(', ')}, got ${quote(value)}`);
    }
  }
}

function checkArgs({ command, path, args }: Invocation, helpHint: string): void {
  const slots = command.args?.match(/<[^>]+>|\[[^\]]+\]/g) ?? [];
  const usage = `Usage: ${path} ${command.args ?? ''}`.trimEnd();
  const missing = slots.filter((slot) => slot.startsWith('<'))[args.length];
  const extra = command.args?.includes('…') ? undefined : args[slots.length];
  if (missing) throw usageError(`Missing ${missing}`, usage);
  if (extra === undefined) return;
  if (!command.subcommands)
    throw usageError(`Unexpected argument ${quote(extra)}`, `${usage}. Put quotes around text with spaces.`);
  const names = visibleSubcommands(command).map(({ name }) => name);
  const meant = names.find((name) => name === HABITS.get(extra)) ?? suggestion(extra, names);
  throw usageError(`Unknown command ${quote(extra)}`, meant ? `Did you mean \`${path} ${meant}\`?` : helpHint);
}

/** Throws `usage` unless the arguments are what the command takes. */
export function checkInvocation(invocation: Invocation): void {
  const { command, path, flags, problem } = invocation;
  const helpHint = `See \`${path} --help\`.`;
  if (problem)
    throw usageError(
      problem.replace(/^Not enough arguments following: (.*)/, 'The option "$1" needs a value'),
      helpHint,
    );
  // A mistyped command makes its options unknown too, so it is reported first.
  if (command.subcommands) checkArgs(invocation, helpHint);
  checkFlags({ ...GLOBAL_OPTIONS, ...command.options }, flags, helpHint);
  checkArgs(invocation, helpHint);
}
