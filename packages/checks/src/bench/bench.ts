// npm run bench: prints the tables of docs/performance.md, and exits with 1 if a target is missed.

import { boardTargets } from './board.js';
import {
  type Comparison,
  compare,
  historyCommands,
  ownCommands,
  printComparisons,
  readyWithNotes,
} from './commands.js';
import { fleetTargets } from './fleet.js';
import { coreScaling, mcpCalls } from './in-process.js';
import { runnerTimes } from './runner.js';
import { figure, printMachine, printTable, within } from './statistics.js';
import { backlog, PLANLOOM, taskwarrior } from './trackers.js';

printMachine();
const core = await coreScaling();
const { folder, times } = await ownCommands();
const mcp = await mcpCalls(folder);
const history = await historyCommands();
const peers = [backlog(), taskwarrior()];
const rows: Comparison[] = [];
for (const size of [100, 1000, 10_000]) rows.push(...(await compare([PLANLOOM, ...peers], size)));
rows.push(...(await compare([PLANLOOM], 100_000)));
printComparisons(rows);
const withNotes = await readyWithNotes([PLANLOOM, ...peers]);
const runner = await runnerTimes();

const row = (size: number, name = PLANLOOM.name): Comparison =>
  rows.find((it) => it.size === size && it.name === name) as Comparison;

const ofNode = (command: keyof typeof times, most: number): string[] =>
  within(`\`${command}\` at 10,000`, times[command], most, times.node, '`node -e 0`');
const beats = (size: number, peer: string, least: number): string[] => {
  const ratio = row(size, peer).ready / row(size).ready;
  return [
    `\`ready\` at ${size.toLocaleString('en')}`,
    `≥ ${least}× faster than ${peer}`,
    `${figure(ratio)}×`,
    ratio >= least ? 'yes' : 'no',
  ];
};

const targets = [
  ofNode('show', 3),
  ofNode('plan', 3),
  ofNode('add', 4),
  ofNode('ready', 10),
  ofNode('list', 12),
  ofNode('claim', 12),
  ofNode('done', 12),
  ...peers.map(({ name }) => beats(10_000, name, 8)),
  beats(100, String(peers[0]?.name), 4),
  within('`ready` at 100,000', row(100_000).ready, 12, row(10_000).ready, 'at 10,000'),
  ['`ready` at 100,000', '< 300 MiB', `${figure(row(100_000).peakMiB)} MiB`, row(100_000).peakMiB < 300 ? 'yes' : 'no'],
  within('`plan` after 10,000 writes', times.longPlan, 1.3, times.plan, 'after 10'),
  within('`plan log --limit 20` after 10,000 writes', times.planLog, 2, times.plan, '`plan`'),
  within('`add` with 100,000 history entries', history.longAdd, 1.3, history.add, 'with 10'),
  within('`log --limit 20` with 100,000 entries', history.longLog, 1.3, history.log, 'with 10'),
  within('MCP `get_todo`', mcp.get, 5, mcp.ping, 'a ping'),
  within(
    `MCP plan \`update\`, less one fsync of ${figure(mcp.fsync)} ms`,
    mcp.update - mcp.fsync,
    5,
    mcp.ping,
    'a ping',
  ),
  within('Core write and actionable, 5,000 items', core.large, 12, core.small, '500 items'),
  ...peers.map(({ name }) => {
    const ratio = Number(withNotes[name]) / Number(withNotes[PLANLOOM.name]);
    return [
      '`ready` at 10,000 with five notes each',
      `≥ 8× faster than ${name}`,
      `${figure(ratio)}×`,
      ratio >= 8 ? 'yes' : 'no',
    ];
  }),
  ...(await fleetTargets()),
  within('`run` of 16 todos of 4 s on four jobs', runner.wall, 1.2, runner.ideal, 'the ideal'),
  within("The runner's processor time while they work", runner.idleCpu, 0.02, 2000, 'the time'),
  ...(await boardTargets()),
];
printTable(['Work', 'Target', 'Measured', 'Met'], targets);
console.log(`\nWithout its bytecode, \`show\` takes ${figure(times.showFromSource - times.show)} ms longer.`);
process.exitCode = targets.every((target) => target.at(-1) === 'yes') ? 0 : 1;
