import { setTimeout as sleep } from 'node:timers/promises';
import { claimState, standingIn } from '@planloom/core';
import { groupBy, timeToNextLapse } from '@planloom/core/internal';
import type { TodoSnapshot } from '@planloom/storage';
import { guarded, storageError } from '@planloom/storage/internal';
import type { Alarm } from '@planloom/tools/internal';
import { alarmOn } from '@planloom/tools/internal';
import { noteIfBehind, settleBranch, tipOf } from './branch.js';
import { Fleet } from './fleet.js';
import { RUNNER_PREFIX } from './next-step.js';
import { patiently } from './patiently.js';
import { alone, installCommand, passesAtFirst, prepare } from './prepare.js';
import { recover } from './recover.js';
import { inScope, startOrder } from './scope.js';
import type { Run, RunOptions, RunReport } from './types.js';

/** A burst of changes is read once. */
const SETTLE_MS = 20;

/** Tells of each question once, and of the progress when it changes. */
function announcer({ onEvent, ids }: Run): (list: TodoSnapshot) => void {
  let asked = new Set<string>();
  let progress = '';
  return (list) => {
    const [scope, standing] = [inScope(list, ids), standingIn(list, list.now)];
    const questions = scope.flatMap((todo) =>
      [standing(todo).blocker?.text ?? []].flat().map((question) => ({ todo, question })),
    );
    for (const each of questions)
      if (!asked.has(`${each.todo.id} ${each.question}`)) onEvent({ type: 'waiting', ...each });
    asked = new Set(questions.map(({ todo, question }) => `${todo.id} ${question}`));
    const counts = { finished: scope.filter(({ status }) => status === 'completed').length, total: scope.length };
    if (JSON.stringify(counts) !== progress) onEvent({ type: 'progress', ...counts });
    progress = JSON.stringify(counts);
  };
}

/** Starts attempts until there is nothing more to wait for. Between changes it sleeps. */
async function drive(run: Run, fleet: Fleet, alarm: Alarm): Promise<void> {
  const announce = announcer(run);
  let isChecked = false;
  while (!run.signal?.aborted) {
    // Taken before the read: an attempt that ends during it may free more.
    const wasIdle = fleet.size === 0;
    const list = await patiently(run, () => run.project.todos.read({ kind: 'all' }));
    announce(list);
    fleet.dropLost(list);
    const ready = startOrder(list, list.now, run.ids);
    if (ready.length > 0 && !isChecked) {
      isChecked = true;
      await noteIfBehind(run);
      if ((await passesAtFirst(run)) || run.force) await settleBranch(run);
      else fleet.stopped = 'check_failed';
      continue;
    }
    for (const { id } of ready) {
      if (fleet.started === run.limit) fleet.stopped ??= 'limit';
      if (!fleet.hasRoom || run.signal?.aborted) break;
      if (fleet.delayOf(id) === 0) await fleet.start(id);
    }
    const delay = ready.reduce((least, { id }) => Math.min(least, fleet.delayOf(id)), Number.POSITIVE_INFINITY);
    if (wasIdle && fleet.size === 0) {
      const isOver = fleet.stopped !== undefined || fleet.fault !== undefined || fleet.started === run.limit;
      if ((isOver || !Number.isFinite(delay)) && (await fleet.chargeSuspects())) continue;
      const othersWork = inScope(list, run.ids).some(
        (todo) =>
          claimState(todo, list.now) === 'live' &&
          todo.claim?.owner.startsWith(RUNNER_PREFIX) &&
          todo.claim.owner !== run.owner,
      );
      if (isOver || (!Number.isFinite(delay) && !run.watch && !(othersWork && run.remote))) return;
    }
    await alarm.sleep(Math.min(fleet.hasRoom ? delay : Number.POSITIVE_INFINITY, timeToNextLapse(list, list.now)));
    await sleep(SETTLE_MS);
  }
}

/** Has agents work through the list, and lands what passes the check on one branch. */
export async function runTodos(options: RunOptions): Promise<RunReport> {
  const run = await prepare(options);
  return alone(run, async () => {
    const recovered = await recover(run);
    await guarded(run.folder, () => installCommand(run));
    const alarm = await alarmOn(run.project.todos, run.signal);
    const fleet = new Fleet(run, alarm.ring);
    try {
      await drive(run, fleet, alarm);
    } finally {
      await fleet.close();
      alarm.stop();
    }
    if (fleet.fault) throw storageError(fleet.fault.error, run.folder);
    const attempts = [...recovered, ...fleet.reports];
    // Other runners may have landed more.
    if (run.remote && !run.signal?.aborted && (await tipOf(run)).remote) await settleBranch(run);

    const list = await run.project.todos.read({ kind: 'all' });
    const standing = standingIn(list, list.now);
    const left = groupBy(
      inScope(list, run.ids).filter(({ status }) => status !== 'completed'),
      (todo) => !!standing(todo).blocker,
    );
    const idsOf = (todos: readonly { id: string }[] = []): string[] => [...new Set(todos.map(({ id }) => id))];
    const stopped = run.signal?.aborted ? 'interrupted' : fleet.stopped;
    const completed = idsOf(attempts.filter(({ outcome }) => outcome === 'landed' || outcome === 'verified'));
    return {
      completed,
      waiting: idsOf(left.get(true)),
      remaining: idsOf(left.get(false)),
      branch: run.into,
      attempts,
      ...(stopped && { stopped }),
    };
  });
}
