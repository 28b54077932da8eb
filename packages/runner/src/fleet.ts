import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import type { Todo } from '@planloom/core';
import { isPlanloomError, notesOf } from '@planloom/core';
import { duration } from '@planloom/format/internal';
import type { TodoSnapshot } from '@planloom/storage';
import { createQueue } from '@planloom/storage/internal';
import { editTodos, keepLeases } from '@planloom/tools';
import type { FollowedList } from '@planloom/tools/internal';
import { claimWithContext } from '@planloom/tools/internal';
import type { Attempt } from './attempt.js';
import { keptRef, makeAttempt, whileHeld } from './attempt.js';
import { openLog } from './attempt-log.js';
import { attemptNumber, nextStep, tallyOf } from './next-step.js';
import type { Suspect } from './outage.js';
import { NO_OUTAGE, suspect } from './outage.js';
import { patiently } from './patiently.js';
import { takeStep } from './take-step.js';
import type { AttemptReport, Run, RunReport } from './types.js';

/** An editor can take a todo's file away for a moment as it saves. */
const GRACE_MS = 1000;

interface Active {
  token: string | undefined;
  stop: AbortController;
  done: Promise<void>;
  /** Runs while the todo seems to be no longer ours. */
  lost?: NodeJS.Timeout | undefined;
}

/** The attempts of a run: those under way, and what has come of the others. */
export class Fleet {
  readonly reports: AttemptReport[] = [];
  stopped: RunReport['stopped'];
  /** A fault of the run's own, which ends it. */
  fault: { error: unknown } | undefined;
  started = 0;
  readonly #run: Run;
  /** Told of the fleet's own writes, since the store's notice of them may come late. */
  readonly #list: Pick<FollowedList, 'doubt'>;
  readonly #onChange: () => void;
  readonly #active = new Map<string, Active>();
  readonly #leases = keepLeases();
  readonly #landing = createQueue();
  /** By todo, and under "" for all. */
  readonly #pausedUntil = new Map<string, number>();
  #outage = NO_OUTAGE;

  constructor(run: Run, list: Pick<FollowedList, 'doubt'>, onChange: () => void) {
    this.#list = list;
    this.#run = run;
    this.#onChange = onChange;
  }

  get size(): number {
    return this.#active.size;
  }

  /** While the agent may be broken, one at a time is enough to find out. */
  get hasRoom(): boolean {
    return !this.stopped && !this.fault && this.size < (this.#outage.backOffs > 0 ? 1 : this.#run.jobs);
  }

  /** How long `id` has to wait before it is started. Infinite while it is under way, or is about to be parked. */
  #delayOf(id: string): number {
    if (this.#active.has(id) || this.#outage.suspects.some(({ todo, step }) => todo.id === id && step.todo === 'park'))
      return Number.POSITIVE_INFINITY;
    return Math.max(0, ...[id, ''].map((key) => (this.#pausedUntil.get(key) ?? 0) - Date.now()));
  }

  /** Stops the agents whose todos were deleted, finished or taken. */
  dropLost({ todos, damaged }: TodoSnapshot): void {
    const tokens = new Map(
      todos.filter(({ status }) => status === 'in_progress').map(({ id, claim }) => [id, claim?.token]),
    );
    for (const [id, active] of this.#active) {
      if (tokens.get(id) !== active.token && !damaged.includes(id))
        active.lost ??= setTimeout(() => active.stop.abort('gone'), GRACE_MS).unref();
      else {
        clearTimeout(active.lost);
        active.lost = undefined;
      }
    }
  }

  /** Starts todos of `ready` while there is room. Resolves to how long the soonest of the others has to wait. */
  async fill(ready: Iterable<string>): Promise<number> {
    let delay = Number.POSITIVE_INFINITY;
    for (const id of ready) {
      if (this.started === this.#run.limit) this.stopped ??= 'limit';
      if (!this.hasRoom || this.#run.signal?.aborted) return 0;
      if (this.#delayOf(id) === 0) await this.#start(id);
      delay = Math.min(delay, this.#delayOf(id));
    }
    return delay;
  }

  /** Claims the todo and starts its attempt, unless someone else got there first. */
  async #start(id: string): Promise<void> {
    const run = this.#run;
    const session = `agent-${id}-${randomUUID().slice(0, 6)}`;
    const log = openLog(run.project.location, id);
    const claimed = await patiently(run, () =>
      claimWithContext(run.project.todos, { owner: run.owner, session, plans: run.project.plans }, { id }),
    ).catch((error: unknown) => {
      fs.rmSync(log.path, { force: true });
      if (!(['claimed', 'not_ready', 'not_found'] as const).some((code) => isPlanloomError(error, code))) throw error;
      this.#pausedUntil.set(id, Date.now() + 200);
    });
    // A refusal shows that the copy of the list is behind, but not where.
    this.#list.doubt(claimed ? [id] : undefined);
    if (!claimed) return;
    this.started++;
    this.#leases.hold(run.project.todos, claimed.todo);
    const stop = new AbortController();
    const done = this.#see({ ...claimed, session, log, signal: stop.signal })
      .catch(async (error: unknown) => {
        this.fault ??= { error };
        await takeStep({ ...run, signal: AbortSignal.abort() }, claimed.todo, {
          todo: 'give_back',
          work: 'stays',
        }).catch(() => {});
      })
      .finally(() => {
        log.close();
        this.#leases.drop(id);
        this.#active.delete(id);
        this.#list.doubt([id]);
        this.#onChange();
      });
    this.#active.set(id, { token: claimed.todo.claim?.token, stop, done });
  }

  async #see(given: Omit<Attempt, 'number' | 'remarks'>): Promise<void> {
    const run = this.#run;
    const { todo, session, log } = given;
    const remarks = this.#outage.suspects.flatMap((each) => (each.todo.id === todo.id ? [each.step.note ?? ''] : []));
    const charged = tallyOf(notesOf(todo));
    const tally = { ...charged, failures: charged.failures + remarks.length };
    const attempt: Attempt = { ...given, remarks, number: attemptNumber(tally) };
    const began = Date.now();
    run.onEvent({ type: 'started', todo, attempt: attempt.number, session });
    const ending = await makeAttempt(run, attempt, this.#landing).catch(async (error: unknown) => {
      if (attempt.work) await run.repository.tryGit(['update-ref', keptRef(run, todo), attempt.work]);
      throw error;
    });
    const step = nextStep(ending, tally, { attempts: run.attempts, log: log.path });
    if (step.pauseMs && step.todo === 'give_back') this.#pausedUntil.set(todo.id, Date.now() + step.pauseMs);
    const isSuspect = 'isAtOnce' in ending && ending.isAtOnce;
    if (isSuspect)
      this.#suspect(
        { todo, step, wasCharged: charged.failures > 0, isMissing: /exited with 12[67]$/.test(ending.reason) },
        Date.now() - began,
      );
    else if (ending.kind !== 'interrupted' && ending.kind !== 'gone') await this.chargeSuspects(todo);
    await takeStep(run, todo, isSuspect ? { todo: 'give_back', work: 'stays' } : step, attempt.work);
    const report = {
      id: todo.id,
      attempt: attempt.number,
      outcome: ending.kind,
      log: log.path,
      ...(ending.kind === 'landed' && { commit: ending.commit }),
    };
    this.reports.push(report);
    run.onEvent({ type: 'ended', todo, report });
  }

  #suspect(next: Suspect, tookMs: number): void {
    const isBackingOff = (this.#pausedUntil.get('') ?? 0) > Date.now();
    if (isBackingOff) return;
    const { outage, pauseMs, stop } = suspect(this.#outage, next, tookMs);
    this.#outage = outage;
    if (stop) this.stopped ??= 'outage';
    if (pauseMs) this.#pausedUntil.set('', Date.now() + pauseMs);
    const text = `The agent fails at once, and seems to be broken. No todo is charged; ${stop ? 'stopping' : `trying again in ${duration(pauseMs ?? 0)}`}.`;
    if (stop || pauseMs) this.#run.onEvent({ type: 'notice', text });
  }

  /** The agent works, or nothing else is left to try it on, so the held-back failures were the todos' own. */
  async chargeSuspects(ending?: Todo): Promise<boolean> {
    const isHeld = ({ todo }: Suspect): boolean => this.#active.has(todo.id) && todo.id !== ending?.id;
    const { suspects } = this.#outage;
    this.#outage = { suspects: suspects.filter(isHeld), backOffs: 0 };
    const due = suspects.filter((each) => !isHeld(each));
    for (const { todo, step } of due) {
      const caller = { owner: this.#run.owner };
      if (todo.id === ending?.id)
        await whileHeld(editTodos(this.#run.project.todos, [todo.id], { note: step.note }, caller));
      else await takeStep(this.#run, { ...todo, claim: undefined }, step);
    }
    this.#list.doubt(due.map(({ todo }) => todo.id));
    return due.length > 0;
  }

  /** Ends whatever is under way, and waits until its todos are given back. */
  async close(): Promise<void> {
    const active = [...this.#active.values()];
    for (const { stop } of active) stop.abort('interrupted');
    await Promise.all(active.map(({ done }) => done));
    this.#leases.stop();
  }
}
