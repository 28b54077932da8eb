import type { Plan, PlanItem } from './plan.js';

/** The plan after a write or an update, and what happened that the caller did not spell out. */
export interface PlanChange {
  plan: Plan;
  /** Items that went back to pending because another one is in progress. */
  demoted: PlanItem[];
  /** Unfinished items that a write left out. */
  dropped: PlanItem[];
  /** The items that an update appended, and those that it changed as asked. */
  added?: PlanItem[];
  updated?: PlanItem[];
}

/** Returns every in-progress item to pending, except `active`: by default the first of them. */
export function keepOneActive(
  items: readonly PlanItem[],
  active: PlanItem | undefined = items.find((item) => item.status === 'in_progress'),
): { todos: PlanItem[]; demoted: PlanItem[] } {
  const demoted: PlanItem[] = [];
  const todos = items.map((item) => {
    if (item.status !== 'in_progress' || item === active) return item;
    const pending: PlanItem = { ...item, status: 'pending' };
    demoted.push(pending);
    return pending;
  });
  return { todos, demoted };
}
