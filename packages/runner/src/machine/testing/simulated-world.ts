// A list, a branch and agents in memory. The list follows core's real rules; a commit is the set of changes in it.

import {
  applyDecision,
  decideAdd,
  decideClaim,
  decideDelete,
  decideEdit,
  loadList,
  notesOf,
  standingIn,
} from '@planloom/core';
import { decideAsAssigned, decideAttemptEnd, isHeldUp, timeToNextLapse } from '@planloom/core/internal';
import { startOrder } from '../../list/scope.js';

const OWNER = 'runner-simulated';
const FOREVER_MS = 300 * 86_400_000;

export function simulatedWorld({ clock, random, rules, habits, trouble }) {
  let list = loadList();
  let serial = 0;
  const world = {
    /** Oldest first: `{commit, parent, todo, change}`. */
    branch: [],
    kept: new Map(),
    /** What the invariants are judged by. */
    passed: new Set(),
    agentRuns: [],
    lostWork: [],
    landedUnwanted: [],
    onListChange: () => {},
    list: () => list,
  };
  const chance = (share) => random() < share;
  const pick = (items) => items[Math.floor(random() * items.length)];
  const actor = (more = {}) => ({ now: new Date(clock.now()), owner: 'person', ...more });
  const todoOf = (id) => list.todos.find((todo) => todo.id === id);
  const apply = (decision) => {
    list = applyDecision(list, decision);
    world.onListChange();
  };
  const asAgent = ({ todo, session }, decide) => {
    try {
      apply(decideAsAssigned(decide, actor({ owner: session, assigned: todo.id }), todoOf(todo.id)));
    } catch (error) {
      if (error.name !== 'PlanloomError') throw error;
    }
  };
  const tip = () => ({ commit: world.branch.at(-1)?.commit ?? 'start' });
  const changes = new Map();
  const candidates = new Map();
  const folders = new Map();
  const lastLooks = new Map();
  /** The finished work of each todo, until something is held against it. */
  const owed = new Map();
  const answersOf = (todo) => notesOf(todo).filter(({ by }) => by === 'person').length;
  const askedOf = ({ todo, list: near }) =>
    `${answersOf(todo)} ${near.todos.filter(({ parent }) => parent === todo.id).length}`;
  const landedOf = ({ todo }) =>
    world.branch.filter((landing) => landing.todo === todo.id).map(({ commit }) => ({ commit }))[0];
  const jobOf = (todo) => ({ todo, list, session: `agent-${todo.id}`, log: 'log' });
  const isUnderClaim = ({ todo }) => todoOf(todo.id)?.claim?.token === todo.claim.token;

  world.person = {
    add: (input) => apply(decideAdd(list, { subject: 'Work', description: '', ...input }, actor())),
    edit: (id, patch) => apply(decideEdit(list, [id], patch, actor({ force: true }))),
    remove: (id) => apply(decideDelete(list, [id], actor({ force: true }))),
  };

  const failure = (reason, more) => ({ words: '', failure: { reason, output: '', ...more } });
  const edit = (job, quality = 'good') => folders.set(job, { quality, todo: job.todo.id });
  const AGENTS = {
    works: (job) => edit(job),
    breaksTheCheck: (job) => edit(job, 'bad'),
    conflicts: (job) => edit(job, 'conflicting'),
    addsASecret: (job) => edit(job, 'secret'),
    idles: () => {},
    crashes: (job) => edit(job, 'bad') && failure('the agent exited with 3'),
    failsAtOnce: () => failure('the agent exited with 1'),
    hangs: (job) => edit(job, 'bad') && failure('the agent timed out', { isTimeout: true }),
    asks: (job) => edit(job) && asAgent(job, (as) => decideEdit(list, [job.todo.id], { blocker: 'Which?' }, as)),
    splits: (job) =>
      asAgent(job, (as) => decideAdd(list, { subject: 'Part', description: '', parent: job.todo.id }, as)),
    addsMore: (job) => edit(job) && asAgent(job, (as) => decideAdd(list, { subject: 'More', description: '' }, as)),
    resetsItsCount(job) {
      edit(job, 'bad');
      for (const patch of [
        { note: 'Landed as it should.' },
        { blocker: 'May I?' },
        { answer: 'Yes' },
        { status: 'completed' },
      ])
        asAgent(job, (as) => decideEdit(list, [job.todo.id], patch, as));
    },
  };

  /** How long each call takes, where that is not a moment. */
  world.durations = { runAgent: () => pick([500, 120_000, 900_000]), check: () => 60_000, checkTip: () => 60_000 };
  world.ports = {
    recover: () => list.todos.filter(({ claim }) => claim?.owner === OWNER).map(jobOf),
    readList: ({ wanted, jobs, isWhole }) => ({
      ready: startOrder(list, actor().now)
        .slice(0, wanted)
        .map(({ id }) => id),
      lost: jobs.filter((job) => !isUnderClaim(job)).map(({ todo }) => todo.id),
      othersAreWorking: false,
      nextLapseMs: timeToNextLapse({ todos: list.todos.filter(({ claim }) => !claim) }, actor().now),
      isWhole,
    }),
    claim({ id }) {
      const todo = todoOf(id);
      if (!todo || standingIn(list, actor().now)(todo).state !== 'ready') return undefined;
      apply(decideClaim(list, { id, leaseMs: FOREVER_MS }, actor({ owner: OWNER, token: `claim-${++serial}` })));
      return jobOf(todoOf(id));
    },
    look({ job }) {
      const standing = isUnderClaim(job) && standingIn(list, actor().now)(todoOf(job.todo.id));
      const state = !standing ? 'gone' : isHeldUp(standing) ? 'held_up' : 'ours';
      lastLooks.set(job.todo.id, state);
      if (state !== 'ours') owed.delete(job.todo.id);
      return { state, hasSubtasks: !!standing?.progress };
    },
    record({ id, job, ends }) {
      const as = actor({ owner: OWNER, token: job?.todo.claim.token });
      apply(decideAttemptEnd(list, { id, ends, maxFailures: rules.maxFailures }, as));
    },
    findMissing: () => undefined,
    survey({ job }) {
      const kept = world.kept.get(job.todo.id);
      const state = kept?.state === 'finished' && kept.asked !== askedOf(job) ? 'partial' : kept?.state;
      return { tip: tip(), landed: landedOf(job), kept: kept && { ...kept, state } };
    },
    prepare({ job, kept }) {
      if (kept?.state === 'partial') folders.set(job, changes.get(kept.commit));
      return { isContinued: kept?.state === 'partial', setupFailure: undefined };
    },
    runAgent({ job }) {
      const { id } = job.todo;
      world.agentRuns.push({ id, answers: answersOf(job.todo) });
      if (owed.get(id) === askedOf(job)) world.lostWork.push(id);
      const result = AGENTS[pick(habits)](job);
      return result?.failure ? result : { words: 'Done' };
    },
    collect({ job, state, words }) {
      const change = folders.get(job);
      if (!change) return { isNew: false };
      const isNew = changes.get(world.kept.get(job.todo.id)?.commit) !== change;
      const work = { commit: `work-${++serial}`, state, words };
      changes.set(work.commit, change);
      world.kept.set(job.todo.id, { ...work, asked: askedOf(job) });
      if (state === 'finished' && change.quality === 'good') owed.set(job.todo.id, askedOf(job));
      return { work, isNew };
    },
    keep({ job, work }) {
      if (work) world.kept.set(job.todo.id, { ...work, asked: askedOf(job) });
      else world.kept.delete(job.todo.id);
    },
    discard: ({ job }) => void folders.delete(job),
    build({ job, work }) {
      const change = work && changes.get(work.commit);
      if (change?.quality === 'conflicting') return { tip: tip(), conflicts: ['shared.txt'] };
      const commit = String(++serial).padStart(40, '0');
      candidates.set(commit, { commit, parent: tip().commit, todo: job.todo.id, change });
      return { tip: tip(), landed: landedOf(job), candidate: change && { commit } };
    },
    check({ commit }) {
      if (candidates.get(commit)?.change?.quality === 'bad') return { reason: '--check exited with 1', output: '' };
      world.passed.add(commit);
    },
    checkTip: () => undefined,
    settleBranch: () => {},
    land({ tip: { commit: base }, commit }) {
      const candidate = candidates.get(commit);
      if (lastLooks.get(candidate.todo) !== 'ours') world.landedUnwanted.push(candidate.todo);
      lastLooks.delete(candidate.todo);
      if (world.branch.includes(candidate)) return { kind: 'landed' };
      if (chance(trouble)) return { kind: pick(['in_use', 'unreachable']), text: 'Not now' };
      if (chance(trouble)) world.branch.push({ commit: `theirs-${++serial}`, parent: tip().commit });
      if (tip().commit !== base) return { kind: 'moved' };
      if (candidate.change.quality === 'secret') return { kind: 'refused', text: 'It has a secret' };
      world.branch.push(candidate);
      // The answer to a push can get lost.
      return chance(trouble) ? { kind: 'unreachable', text: 'No answer' } : { kind: 'landed' };
    },
  };
  return world;
}
