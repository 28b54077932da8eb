import { planProgress } from '@planloom/core';
import { boardOf, prose } from '@planloom/format';
import type { Command } from '../command.js';
import { command } from '../command.js';
import { planSection, todoSection } from '../overview.js';
import { add } from './add.js';
import { call } from './call.js';
import { claim } from './claim.js';
import { completion } from './completion.js';
import { doctor } from './doctor.js';
import { done } from './done.js';
import { edit } from './edit.js';
import { exportCommand } from './export.js';
import { graph } from './graph.js';
import { hook } from './hook.js';
import { importCommand } from './import.js';
import { init } from './init.js';
import { list } from './list.js';
import { lists } from './lists.js';
import { mcp } from './mcp.js';
import { plan } from './plan/index.js';
import { ready } from './ready.js';
import { release } from './release.js';
import { reopen } from './reopen.js';
import { rm } from './rm.js';
import { setup } from './setup.js';
import { show } from './show.js';
import { start } from './start.js';
import { watch } from './watch.js';

const PLAN_ROWS = 8;
const TODO_ROWS = 10;

export const root: Command = command({
  name: 'planloom',
  summary: "Keep an agent's session plan and a project's todos",
  details: "With no command, it shows the plan's progress, what is in progress and what is ready.",
  json: '`{list, session, plan, progress, inProgress, ready}`',
  examples: [
    'planloom add "Write tests" --dep 1',
    'planloom ready',
    'planloom plan --session latest',
    'planloom setup claude',
  ],
  subcommands: [
    add,
    list,
    ready,
    show,
    edit,
    start,
    done,
    reopen,
    rm,
    claim,
    release,
    plan,
    graph,
    watch,
    importCommand,
    exportCommand,
    init,
    lists,
    setup,
    mcp,
    call,
    doctor,
    completion(() => root),
    hook,
  ],
  async run(context) {
    const { todos, plans, location } = await context.project();
    const session = await context.session();
    const items = (await plans.last(session)).plan.todos;
    const snapshot = await todos.read({ kind: 'all' });
    const board = boardOf(snapshot);
    context.warn(snapshot.warnings);
    return {
      json: {
        list: location.id,
        session,
        plan: items,
        progress: planProgress(items),
        inProgress: board.inProgress,
        ready: board.ready,
      },
      lines: async () => [
        ...(await planSection(context, session, items, PLAN_ROWS)),
        prose(''),
        ...(await todoSection(context, snapshot, board, TODO_ROWS)),
      ],
    };
  },
});
