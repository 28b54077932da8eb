import type { Command } from '../command.js';
import { visibleSubcommands } from '../command.js';
import { Context } from '../context.js';
import type { Host } from '../host.js';
import type { Completion, Option } from './options.js';
import { GLOBAL_OPTIONS } from './options.js';
import type { Invocation } from './parse-arguments.js';
import { parseArguments } from './parse-arguments.js';

/** From the option table. yargs would offer options in place of ids, and reads SHELL to choose its format. */
function sourceOf({ command, args }: Invocation, previous: string | undefined, current: string): Completion {
  const options = Object.entries<Option>({ ...command.options, ...GLOBAL_OPTIONS });
  const [, open] = options.find(([name, { alias }]) => previous === `--${name}` || previous === `-${alias}`) ?? [];
  if (open?.type === 'string') return open.completes ?? open.choices?.map(String) ?? [];
  if (current.startsWith('-')) return options.map(([name]) => `--${name}`);
  if (command.subcommands) return visibleSubcommands(command).map(({ name }) => name);
  return command.completes?.[command.args?.includes('id…') ? 0 : args.length] ?? [];
}

async function valuesOf(source: Completion, context: Context): Promise<readonly string[]> {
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
    const found = await valuesOf(sourceOf(invocation, words.at(-2), current), context);
    return found.filter((word) => word.startsWith(current) && /^[\w.-]+$/.test(word));
  } finally {
    await context.close();
  }
}
