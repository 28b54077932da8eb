import { quote } from '@planloom/core/internal';
import { prose } from '@planloom/format';
import type { Command } from '../command.js';
import { command } from '../command.js';
import { flag } from '../parsing/options.js';
import { usageError } from '../parsing/usage.js';
import { HOST_NAMES } from '../setup/step.js';
import { TOOLS } from './mcp.js';

export const setup: Command = command({
  name: 'setup',
  args: '<host>',
  summary: `Register Planloom with an agent: ${HOST_NAMES.join(', ')}`,
  details:
    'It applies to all your projects, keeps your other settings, grants no permission and can be repeated. --list, --store and --owner are passed on to the MCP server.',
  json: '`{host, dryRun, steps}`',
  options: {
    'dry-run': flag('Show the steps, and take none'),
    remove: flag('Undo it; your todos and plans stay'),
    tools: TOOLS,
  },
  examples: ['planloom setup claude', 'planloom setup codex --tools todos --dry-run'],
  completes: [HOST_NAMES],
  async run(context, [given], { 'dry-run': dryRun = false, remove = false, tools }) {
    const host = HOST_NAMES.find((name) => name === given);
    if (!host) throw usageError(`host: expected one of ${HOST_NAMES.join(', ')}, got ${quote(given)}`);
    const { applySetup } = await import('../setup/apply-setup.js');
    const { list, store, owner } = context.flags;
    const { bin, process } = context.host;
    const steps = applySetup(
      host,
      { bin, node: process.execPath, env: context.env, flags: { list, store, owner }, tools, remove },
      dryRun,
    );
    if (!remove && /[/\\](_npx|dlx)[/\\]/.test(bin))
      context.warn(['This copy of Planloom is in a cache that may be cleared. Install it, and run setup again.']);
    const done = remove ? `Planloom is removed from ${host}.` : `Planloom is set up. Restart ${host} to use it.`;
    return {
      json: { host, dryRun, steps },
      lines: () => [
        ...steps.map((step) => ({ ...prose(step, 'muted'), hang: 2 })),
        prose(dryRun ? 'Dry run: nothing was changed.' : done),
      ],
    };
  },
});
