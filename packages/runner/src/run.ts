import { setTimeout as sleep } from 'node:timers/promises';
import { claimState } from '@planloom/core';
import { blockerInForce, groupBy, timeToNextLapse } from '@planloom/core/internal';
import { guarded, storageError } from '@planloom/storage/internal';
import type { Alarm, FollowedList } from '@planloom/tools/internal';
import { createAlarm, followList } from '@planloom/tools/internal';
import { Agenda } from './agenda.js';
import { noteIfBehind, settleBranch, tipOf } from './branch.js';
import { Fleet } from './fleet.js';
import { RUNNER_PREFIX } from './next-step.js';
import { patiently } from './patiently.js';
import { alone, installCommand, passesAtFirst, prepare } from './prepare.js';
import { recover } from './recover.js';
import { inScope } from './scope.js';
import type { Run, RunOptions, RunReport } from './types.js';

/** A burst of changes is read once. */
const SETTLE_MS = 20;

/** Tells of each question once, and of the progress when it changes. */
function announcer({ onEvent }: Run, agenda: Agenda): () => void {
  let asked = new Set<string>();
  let progress = '';
  return () => {
    const { inHand, progress: counts } = agenda;
    const questions = inHand.todos.flatMap((todo) => {
      const blocker = agenda.has(todo.id) && blockerInForce(todo, inHand.now);
      return blocker ? [{ todo, question: blocker.text }] : [];
    });
    for (const each of questions)
      if (!asked.has(`${each.todo.id} ${each.question}`)) onEvent({ type: 'waiting', ...each });
    asked = new Set(questions.map(({ todo, question }) => `${todo.id} ${question}`));
    if (JSON.stringify(counts) !== progress) onEvent({ type: 'progress', ...counts });
    progress = JSON.stringify(counts);
  };
}

/** Starts attempts until there is nothing more to wait for. Between changes it sleeps. */
async function drive(run: Run, fleet: Fleet, list: FollowedList, alarm: Alarm): Promise<void> {
  const agenda = new Agenda(list, run.ids);
  const announce = announcer(run, agenda);
  let isChecked = false;
  while (!run.signal?.aborted) {
    // Taken before the read: an attempt that ends during it may free more.
    const wasIdle = fleet.size === 0;
    await patiently(run, () => agenda.catchUp());
    const { inHand } = agenda;
    announce();
    fleet.dropLost(inHand);
    if (!isChecked && !agenda.ready().next().done) {
      isChecked = true;
      await noteIfBehind(run);
      if ((await passesAtFirst(run)) || run.force) await settleBranch(run);
      else fleet.stopped = 'check_failed';
      continue;
    }
    const delay = await fleet.fill(agenda.ready());
    if (wasIdle && fleet.size === 0) {
      const isOver = fleet.stopped !== undefined || fleet.fault !== undefined || fleet.started === run.limit;
      const isDrained = !Number.isFinite(delay);
      if ((isOver || isDrained) && (await fleet.chargeSuspects())) continue;
      const othersWork = inHand.todos.some(
        (todo) =>
          agenda.has(todo.id) &&
          claimState(todo, inHand.now) === 'live' &&
          todo.claim?.owner.startsWith(RUNNER_PREFIX) &&
          todo.claim.owner !== run.owner,
      );
      if (isOver) return;
      if (isDrained && !run.watch && !(othersWork && run.remote)) {
        // That nothing is left is said from the whole list, in case a change went untold.
        if (agenda.isWhole) return;
        list.doubt();
        continue;
      }
    }
    await alarm.sleep(Math.min(fleet.hasRoom ? delay : Number.POSITIVE_INFINITY, timeToNextLapse(inHand, inHand.now)));
    await sleep(SETTLE_MS);
  }
}

/** Has agents work through the list, and lands what passes the check on one branch. */
export async function runTodos(options: RunOptions): Promise<RunReport> {
  const run = await prepare(options);
  return alone(run, async () => {
    const recovered = await recover(run);
    await guarded(run.folder, () => installCommand(run));
    const alarm = createAlarm(run.signal);
    const followed = await followList(run.project.todos, alarm.ring);
    const fleet = new Fleet(run, followed, alarm.ring);
    try {
      await drive(run, fleet, followed, alarm);
    } finally {
      await fleet.close();
      followed.stop();
      alarm.stop();
    }
    if (fleet.fault) throw storageError(fleet.fault.error, run.folder);
    const attempts = [...recovered, ...fleet.reports];
    // Other runners may have landed more.
    if (run.remote && !run.signal?.aborted && (await tipOf(run)).remote) await settleBranch(run);

    const list = await run.project.todos.read({ kind: 'all' });
    const left = groupBy(
      inScope(list, run.ids).filter(({ status }) => status !== 'completed'),
      (todo) => !!blockerInForce(todo, list.now),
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
