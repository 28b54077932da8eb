import { byPriority, percentComplete, unmetDependencies } from '../work/work.js';
import type { PlanItem, PlanStatus } from './plan.js';

/** How many items have each status. `percentage` is completed over total, rounded down. */
export type PlanProgress = Record<PlanStatus | 'total' | 'percentage', number>;

export function planProgress(items: readonly PlanItem[]): PlanProgress {
  const counts = { pending: 0, in_progress: 0, completed: 0, blocked: 0, abandoned: 0 };
  for (const { status } of items) counts[status]++;
  return { total: items.length, ...counts, percentage: percentComplete(items) };
}

/** The items that are neither completed nor abandoned. */
export function openItems(items: readonly PlanItem[]): PlanItem[] {
  return items.filter(({ status }) => status !== 'completed' && status !== 'abandoned');
}

/** The pending and in-progress items whose dependencies are completed, by priority and then in list order. */
export function actionableItems(items: readonly PlanItem[]): PlanItem[] {
  const unmet = unmetDependencies(items);
  return byPriority(openItems(items).filter((item) => item.status !== 'blocked' && unmet(item).length === 0));
}
