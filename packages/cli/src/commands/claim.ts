import { quote } from '@planloom/core/internal';
import { prose } from '@planloom/format';
import { claim as claimTodo, renew } from '@planloom/tools';
import type { Command } from '../command.js';
import { command } from '../command.js';
import { flag, value } from '../parsing/options.js';
import { todoId, usageError } from '../parsing/usage.js';
import { FORCE, report } from './shared.js';

const UNIT_MS: Record<string, number> = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };

function leaseMs(text: string): number {
  const parts = [...text.matchAll(/(\d+(?:\.\d+)?)([smhd])/g)];
  const total = parts.reduce((sum, [, amount, unit = '']) => sum + Number(amount) * (UNIT_MS[unit] ?? 0), 0);
  if (total >= 1 && parts.map(([part]) => part).join('') === text) return Math.round(total);
  throw usageError(`--lease: expected a length of time such as 90s, 30m, 1h30m or 2d, got ${quote(text)}`);
}

export const claim: Command = command({
  name: 'claim',
  args: '[id]',
  summary: 'Take a todo, or the best ready one, so that nobody else does',
  details: 'It is yours until you complete or release it, or the lease ends. Exits with 1 when nothing is ready.',
  json: 'the todo',
  options: {
    lease: value('How long to hold it, such as 2h; by default 30m', leaseMs),
    renew: flag('Extend your own lease'),
    force: FORCE,
  },
  examples: ['planloom claim --owner worker-1 --json', 'planloom claim 3 --renew --lease 2h'],
  completes: ['todo'],
  async run(context, [given], flags) {
    const id = given === undefined ? undefined : todoId(given);
    const { lease } = flags;
    if (id === undefined && (flags.renew || flags.force))
      throw usageError(`--${flags.renew ? 'renew' : 'force'} needs the id of a todo`);
    const { todos } = await context.project();
    const caller = context.caller(flags.force);
    const todo = await (flags.renew && id
      ? renew(todos, id, caller, lease)
      : claimTodo(todos, caller, { id, leaseMs: lease }));
    return {
      json: todo,
      lines: () => [
        report(flags.renew ? 'Renewed' : 'Claimed', todo),
        prose(`Held by ${caller.owner} until ${todo.claim?.expiresAt}`, 'muted'),
      ],
    };
  },
});
