// Up to `checkJobs` attempts are in the pipeline at once. Each is checked on the tip plus all the work ahead of it that
// has not failed, and only the first acts on its result.

import { mustWaitToLand } from './conflicts.js';
import { settle } from './landing.js';
import type { Claimed, Turn } from './state.js';
import { attemptsOf, call, emit } from './state.js';

function admit(turn: Turn): void {
  const { state } = turn;
  for (const attempt of attemptsOf(state, state.queue)) {
    if (state.pipeline.length >= state.rules.checkJobs) return;
    if (mustWaitToLand(state, attempt)) continue;
    state.queue = state.queue.filter((id) => id !== attempt.id);
    state.pipeline = [...state.pipeline, attempt.id];
    attempt.phase = 'checking';
    emit(turn, { type: 'checking', todo: attempt.job.todo });
  }
}

/** The commit that the work behind this attempt stands on, if that is known yet. */
function baseBehind({ build }: Claimed): string | undefined {
  if (!build || build.stage === 'building' || build.stage === 'outdated') return undefined;
  const isRed = build.stage === 'failed' || (build.stage === 'running' && build.failures.length > 0);
  return isRed ? build.base : (build.candidate?.commit ?? build.base);
}

/** Drops a build whose base is no longer what lies ahead. One with a call under way goes when that returns. */
function outdate(turn: Turn, attempt: Claimed): void {
  const { build, waiting, id } = attempt;
  if (build?.stage === 'outdated') return;
  const isUnderWay = !waiting && (build?.stage === 'building' || build?.stage === 'running');
  Object.assign(attempt, { waiting: undefined, build: isUnderWay ? { ...build, stage: 'outdated' } : undefined });
  if (isUnderWay) turn.effects.push({ type: 'abort', id });
}

export function advanceQueue(turn: Turn): void {
  const { state } = turn;
  admit(turn);
  const pipeline = attemptsOf(state, state.pipeline);
  let base = state.tip?.commit;
  for (const attempt of pipeline) {
    const { job, work, words } = attempt;
    const isFirst = attempt === pipeline[0];
    if (!attempt.isSettling && attempt.build?.base !== undefined && attempt.build.base !== base) outdate(turn, attempt);
    if (!attempt.build && !attempt.isSettling && (isFirst || base !== undefined)) {
      // The first looks for the newest tip.
      const onto = isFirst ? undefined : base;
      attempt.build = { stage: 'building', base: onto, failures: [] };
      call(turn, 'build', { job, work, words, onto }, attempt);
    }
    if (isFirst && !attempt.isSettling) settle(turn, attempt);
    if (attempt.phase === 'ended') {
      advanceQueue(turn);
      return;
    }
    base = baseBehind(attempt);
  }
}
