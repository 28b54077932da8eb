import type { Todo } from '@planloom/core';
import { quote } from '@planloom/core/internal';
import type { Line } from '@planloom/format';
import { boardOf, lineText, prose, todoRows } from '@planloom/format';
import { limitLines, waitingLines } from '@planloom/format/internal';
import type { AgentName, RunOptions, RunReport } from '@planloom/runner';
import { agentDir, inMainWorktree, projectFolder } from '@planloom/storage/internal';
import { listTodos } from '@planloom/tools';
import { findProgram, shellLine } from '@planloom/tools/internal';
import type { Command } from '../command.js';
import { command } from '../command.js';
import type { Context } from '../context.js';
import { noTodosAdvice } from '../empty-states.js';
import { isPlanFile, syncPlans } from '../import/plans-to-run.js';
import type { Option } from '../parsing/options.js';
import { choice, flag, repeated, text, value } from '../parsing/options.js';
import { lengthOfTime } from '../parsing/time.js';
import { todoIds, usageError, wholeNumber } from '../parsing/usage.js';

import { untilInterrupted } from '../terminal/interruption.js';
import { openRunScreen } from '../terminal/run-screen.js';
import { report } from './shared.js';

const WHY_STOPPED = {
  interrupted: 'Interrupted. The todos that were under way are given back.',
  limit: 'Stopped at --limit.',
  outage:
    'Stopped, as the agent, the check or the remote stayed out of order. No todo was charged for it; the lines above say more.',
  budget: 'Stopped at --budget.',
  login: 'Stopped, as the login was refused. Log in to the agent, and run again.',
  check_failed:
    'Stopped before any work. A checkout has only what is committed, so install the rest with --setup. If the todos will mend it, use --force.',
};

const AGENT_NAMES = ['claude', 'codex', 'opencode', 'pi'] as const;

function dollars(word: string): number {
  const amount = /^\$?\d*\.?\d+$/.test(word) ? Number(word.replace('$', '')) : 0;
  if (amount > 0) return amount;
  throw usageError(`--budget: expected dollars, such as 20 or 7.50, got ${quote(word)}`);
}

const number = (describe: string, label: string): Option<number> =>
  value(describe, (word) => wholeNumber(word, label, 1));
const shellCommand = (describe: string, label: string): Option<string> =>
  value(describe, (word) => {
    if (word.trim() === '') throw usageError(`${label}: expected a command`);
    return word;
  });

/** What leads a `planloom` that is started in a checkout to this very list. */
function agentEnv(context: Context): NodeJS.ProcessEnv {
  const { list, store } = context.flags;
  const place = { PLANLOOM_PROJECT: projectFolder(context.where), PI_CODING_AGENT_DIR: agentDir(context.where) };
  return { ...context.env, ...place, ...(list && { PI_TODO_LIST_ID: list }), ...(store && { PLANLOOM_STORE: store }) };
}

/** What the person's settings for an agent say of Planloom and of this project. */
async function standingWithAgent(
  { env, cwd }: Context,
  name: AgentName,
): Promise<{ isSetUp: boolean; isTrusted: boolean }> {
  const host = (await import('../setup/apply-setup.js')).HOSTS[name];
  return {
    isSetUp: name === 'pi' && host.registered(env).some((path) => findProgram(path, env)),
    isTrusted: [cwd, inMainWorktree(cwd)].some((folder) => host.trusts?.(env, folder)),
  };
}

async function summary(
  context: Context,
  { completed, waiting, remaining, branch, stopped }: RunReport,
): Promise<Line[]> {
  const view = await listTodos((await context.project()).todos);
  const those = (ids: readonly string[]): Todo[] => {
    const wanted = new Set(ids);
    return view.todos.filter(({ id }) => wanted.has(id));
  };
  const section = (title: string, ids: readonly string[]): Line[] =>
    ids.length === 0
      ? []
      : [
          prose(`${title} (${ids.length})`, 'heading'),
          ...limitLines(todoRows({ ...view, todos: those(ids) }, { status: false, indent: '  ' }), 15),
          prose(''),
        ];
  const review = `Review it with \`${shellLine(['git', 'log', '-p', `..${branch}`])}\`, and take it with \`${shellLine(['git', 'merge', branch])}\`.`;
  return [
    prose(''),
    ...section(`Landed on ${branch}`, completed),
    ...waitingLines({ ...boardOf(view.list), waiting: those(waiting) }, view.now, 15),
    ...section('Remaining', remaining),
    ...(stopped ? [prose(WHY_STOPPED[stopped], 'warning')] : []),
    prose(
      completed.length > 0
        ? review
        : view.todos.length === 0
          ? `There is nothing to do. ${await noTodosAdvice(context)}`
          : 'Nothing landed in this run.',
    ),
  ];
}

export const runCommand: Command = command({
  name: 'run',
  args: '[file|id…]',
  summary: 'Have agents work through the list, onto a checked branch',
  details:
    'Each todo gets an agent in a repository of its own, and lands only if the check passes on top of all earlier work. A file is imported with --sync first. Files and ids narrow the run to their todos, their subtasks and what they wait for. What follows "--" goes to the agent. Exits with 1 while work remains, and 130 if interrupted.',
  json: '`{completed, waiting, remaining, branch, attempts: [{id, attempt, outcome, log, commit?, usage?, flags?}], stopped?}`; with --dry-run, `{order, prompt?}`',
  options: {
    agent: choice('The agent to run', AGENT_NAMES),
    exec: shellCommand('A shell command to run as the agent, with its brief on stdin', '--exec'),
    check: shellCommand('A shell command that must pass before work is accepted', '--check'),
    setup: shellCommand('A shell command that prepares a new checkout', '--setup'),
    jobs: number('Agents at once; by default 1', '--jobs'),
    attempts: number('Failures before a todo is parked; by default 3', '--attempts'),
    timeout: value('Time for one agent or check; by default 1h', (word) => lengthOfTime(word, '--timeout')),
    into: text('The branch that work lands on; by default planloom/work'),
    remote: text('Keep that branch on this remote, for runners on several machines'),
    limit: number('Stop after this many agent runs', '--limit'),
    patience: value('How long one pause may last before the run stops; by default 12h', (word) =>
      lengthOfTime(word, '--patience', 0),
    ),
    budget: value('Start no agent once the reported cost has reached this many dollars', dollars),
    protect: repeated('A glob of files that work may not change or delete; it repeats'),
    'no-guard': flag('Let work change the check, delete tests, and add secrets or large files'),
    review: choice('An agent that reviews all work before it is checked', AGENT_NAMES),
    'review-exec': shellCommand('A shell command to run as the reviewer', '--review-exec'),
    notify: shellCommand('A shell command that gets {event, text, id?} on stdin', '--notify'),
    watch: flag('Stay for new todos and answers'),
    force: flag('Go on although the check fails before any work'),
    'dry-run': flag('Show the order and the first prompt, and start nothing'),
  },
  examples: [
    'planloom run plan.md --agent claude --check "npm test" --setup "npm ci" --jobs 3',
    'planloom run 12 --agent codex -- --model gpt-5',
  ],
  completes: ['todo'],
  async run(
    context,
    words,
    {
      agent: name,
      exec,
      passedOn: args = [],
      timeout: timeoutMs,
      'dry-run': dryRun,
      patience: patienceMs,
      budget: budgetUsd,
      'no-guard': noGuard,
      review,
      'review-exec': reviewExec,
      ...flags
    },
  ) {
    if ((name === undefined) === (exec === undefined))
      throw usageError('Expected either --agent or --exec', 'See `planloom run --help`.');
    if (review && reviewExec) throw usageError('Expected either --review or --review-exec');
    const { host, cwd } = context;
    const { previewRun, runTodos } = await import('@planloom/runner');
    const project = await context.project();
    const named = words.slice(0, words.length - args.length);
    const files = named.filter((word) => isPlanFile(context, word));
    const options: RunOptions = {
      ...flags,
      project,
      cwd,
      timeoutMs,
      patienceMs,
      budgetUsd,
      guard: !noGuard,
      reviewer: review
        ? { name: review, ...(await standingWithAgent(context, review)) }
        : reviewExec === undefined
          ? undefined
          : { command: reviewExec },
      env: agentEnv(context),
      cli: [host.process.execPath, host.bin],
      agent: name ? { name, args, ...(await standingWithAgent(context, name)) } : { command: exec as string, args },
      ids: todoIds(named.filter((word) => !files.includes(word))),
    };
    const out = context.flags.json ? context.err : context.out;
    if (files.length > 0) {
      // A run that would be refused imports nothing.
      await previewRun({ ...options, limit: 0 });
      const { todos, ids, lines } = await syncPlans(context, files, !!dryRun);
      await out.show([...lines, prose('')]);
      if (ids.length === 0) throw usageError(`${files.join(', ')} has no task to run`);
      Object.assign(options, {
        project: { ...project, todos },
        ids: [...(options.ids ?? []), ...ids],
        planFiles: files,
      });
    }
    if (dryRun) {
      const { order, prompt } = await previewRun({
        ...options,
        onEvent: (event) => event.type === 'notice' && context.warn([event.text]),
      });
      const text = [...order.map((todo, at) => lineText(report(`${at + 1}.`, todo))), '', prompt ?? 'Nothing is ready.']
        .join('\n')
        .trim();
      return { json: { order: order.map(({ id }) => id), prompt }, text };
    }
    const screen = openRunScreen(out, host.process[context.flags.json ? 'stderr' : 'stdout'], project.plans);
    const json = await untilInterrupted(host, (signal) =>
      runTodos({ ...options, signal, onEvent: screen.onEvent }),
    ).finally(screen.close);
    const status = json.stopped === 'interrupted' ? 130 : json.waiting.length + json.remaining.length > 0 ? 1 : 0;
    return { json, status, lines: () => summary(context, json) };
  },
});
