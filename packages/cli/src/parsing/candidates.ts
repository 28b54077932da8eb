import type { Command, Completion, Option } from '../command.js';
import { Context } from '../context.js';
import { visibleSubcommands } from '../help.js';
import type { Host } from '../host.js';
import { GLOBAL_OPTIONS } from './global-options.js';
import { type Invocation, parseArguments } from './parse-arguments.js';

type Source = Completion | 'session';

const DYNAMIC_OPTIONS: ReadonlyMap<string, Source> = new Map([
  ['dep', 'todo'],
  ['add-dep', 'todo'],
  ['remove-dep', 'todo'],
  ['session', 'session'],
]);

function sourceOf({ command, args }: Invocation, previous: string | undefined, current: string): Source {
  const options: [string, Option][] = Object.entries({ ...command.options, ...GLOBAL_OPTIONS });
  const open = options.find(
    ([name, { alias, type }]) => type !== 'boolean' && (previous === `--${name}` || previous === `-${alias}`),
  );
  if (open) return open[1].values ?? DYNAMIC_OPTIONS.get(open[0]) ?? [];
  if (current.startsWith('-')) return options.map(([name]) => `--${name}`);
  if (command.subcommands) return visibleSubcommands(command).map(({ name }) => name);
  return command.completes?.[command.args?.includes('…') ? 0 : args.length] ?? [];
}

async function valuesOf(source: Source, context: Context): Promise<readonly string[]> {
  if (typeof source !== 'string') return source;
  const { todos, plans } = await context.project();
  if (source === 'todo') return (await todos.read({ kind: 'all' })).todos.map(({ id }) => id);
  if (source === 'session') return ['latest', ...(await plans.sessions()).map(({ name }) => name)];
  const { plan, branches } = await plans.last(await context.session());
  return source === 'item' ? plan.todos.map(({ id }) => id) : branches.map(({ name }) => name);
}

/** What the last of `words` could become. A value that a shell would split or expand is not offered. */
export async function candidates(root: Command, host: Host, words: readonly string[]): Promise<string[]> {
  const current = words.at(-1) ?? '';
  const invocation = parseArguments(root, words.slice(0, -1));
  const context = new Context(host, invocation.flags);
  try {
    const values = await valuesOf(sourceOf(invocation, words.at(-2), current), context);
    return values.filter((value) => value.startsWith(current) && /^[\w.-]+$/.test(value));
  } finally {
    await context.close();
  }
}
