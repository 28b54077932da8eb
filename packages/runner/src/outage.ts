// An agent that fails at once may have met a bad todo, or be broken. Such a failure is held back until that is known.
import type { Todo } from '@planloom/core';
import type { Step } from './next-step.js';

const SEVERAL = 3;
const BACK_OFFS = 3;

export interface Suspect {
  todo: Todo;
  step: Step;
  /** A todo that also failed while others worked says nothing about the agent. */
  wasCharged: boolean;
  /** The shell could not find or run the command, which no todo can be blamed for. */
  isMissing: boolean;
}

export interface Outage {
  suspects: readonly Suspect[];
  /** How often the run has backed off since an agent last worked. */
  backOffs: number;
}

export const NO_OUTAGE: Outage = { suspects: [], backOffs: 0 };

/** Takes in one more quick failure. In an outage the suspects are let off, and the run pauses or stops. */
export function suspect(
  { suspects, backOffs }: Outage,
  next: Suspect,
  tookMs: number,
): { outage: Outage; pauseMs?: number; stop?: true } {
  const all = [...suspects, next];
  const todos = new Set(all.filter(({ wasCharged }) => !wasCharged).map(({ todo }) => todo.id));
  if (backOffs === 0 && todos.size < SEVERAL && !next.isMissing) return { outage: { suspects: all, backOffs } };
  const outage = { suspects: [], backOffs: backOffs + 1 };
  return backOffs >= BACK_OFFS
    ? { outage, stop: true }
    : { outage, pauseMs: 2 ** backOffs * Math.max(1000, tookMs * 5) };
}
