// An attempt in the pipeline: its work is put on its base, and checked as exactly that commit.

import { endIfStopping } from './end-attempt.js';
import { succeed } from './landing.js';
import type { Result } from './ports.js';
import type { Build, Claimed, Handlers, Turn } from './state.js';
import { call } from './state.js';

function check(turn: Turn, attempt: Claimed, build: Build): void {
  const { job, number } = attempt;
  Object.assign(attempt, { build: { ...build, stage: 'running' }, commandAt: turn.now });
  call(turn, 'check', { job, number, commit: build.candidate?.commit ?? (build.base as string) }, attempt);
}

function onBuild(turn: Turn, attempt: Claimed, { tip, landed, conflicts, candidate }: Result<'build'>): void {
  const build = { ...(attempt.build as Build), ...(tip && { base: tip.commit }), candidate, conflicts };
  if (tip) turn.state.tip = tip;
  if (landed) succeed(turn, attempt, landed);
  else if (endIfStopping(turn, attempt)) return;
  else if (conflicts) attempt.build = { ...build, stage: 'failed' };
  else check(turn, attempt, build);
}

/** A failed check is run once more. */
function onCheck(turn: Turn, attempt: Claimed, failure: Result<'check'>): void {
  if (endIfStopping(turn, attempt)) return;
  const build = attempt.build as Build;
  const failures = [...build.failures, ...(failure ? [failure] : [])];
  turn.state.checkMs = turn.now - attempt.commandAt;
  if (failure && failures.length === 1) check(turn, attempt, { ...build, failures });
  else attempt.build = { ...build, failures, stage: failure ? 'failed' : 'passed' };
}

export const CHECKING: Handlers<'build' | 'check'> = { build: onBuild, check: onCheck };
