import * as z from 'zod/mini';
import { PRIORITIES, type Priority } from '../work/work.js';

export const PLAN_STATUSES = ['pending', 'in_progress', 'completed', 'blocked', 'abandoned'] as const;
export type PlanStatus = (typeof PLAN_STATUSES)[number];

/** One step of a session plan. */
export interface PlanItem {
  id: string;
  content: string;
  status: PlanStatus;
  priority: Priority;
  /** The name of the group that the item is shown in. */
  phase?: string;
  /** Why a blocked item cannot proceed. */
  blocker?: string;
  /** Ids of the items that must be completed first. */
  dependencies?: string[];
}

/** Which ids of the form `t1`, `t2`, … have been used: all up to `last`, and those in `ahead`. */
export interface UsedIds {
  last: number;
  ahead: number[];
}

/** A session plan. Store all of it: `usedIds` is what keeps a new item from getting a dropped item's id. */
export interface Plan {
  todos: PlanItem[];
  usedIds: UsedIds;
}

export function emptyPlan(): Plan {
  return { todos: [], usedIds: { last: 0, ahead: [] } };
}

/** A stored plan item. Input limits do not apply, and unknown fields are kept. */
export const planItemSchema: z.ZodMiniType<PlanItem> = z.looseObject({
  id: z.string(),
  content: z.string(),
  status: z.enum(PLAN_STATUSES),
  priority: z.enum(PRIORITIES),
  phase: z.optional(z.string()),
  blocker: z.optional(z.string()),
  dependencies: z.optional(z.array(z.string())),
});

/** A stored plan. */
export const planSchema: z.ZodMiniType<Plan> = z.object({
  todos: z.array(planItemSchema),
  usedIds: z.object({ last: z.int(), ahead: z.array(z.int()) }),
});
