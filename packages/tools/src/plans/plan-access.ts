import { type Plan, type PlanChange, writeEntry } from '@planloom/core';
import type { PlanStore, Wait } from '@planloom/storage';

/** One session's plan, wherever its authority is: a journal of ours, or a host's own session. */
export interface PlanAccess {
  read(): Promise<Plan>;
  /** Applies `decide` to the current plan and records the result, unless it is the same object. */
  change(kind: 'write' | 'update', decide: (plan: Plan) => PlanChange, wait?: Wait): Promise<PlanChange>;
}

export function journaledPlan(store: PlanStore, session: string): PlanAccess {
  return {
    read: async () => (await store.last(session)).plan,
    async change(kind, decide, wait) {
      let change: PlanChange | undefined;
      await store.append(
        session,
        async (last, _history, now) => {
          change = decide(last.plan);
          return change.plan === last.plan ? undefined : writeEntry(last, kind, change.plan, now);
        },
        wait,
      );
      return change as PlanChange;
    },
  };
}
