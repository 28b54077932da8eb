import { parseInput } from '../input/parse-input.js';
import { assignIds } from './assign-ids.js';
import type { Plan } from './plan.js';
import { keepOneActive, type PlanChange } from './plan-change.js';
import { normalizeItem, type PlanItemInput, planWriteSchema } from './plan-input.js';
import { openItems } from './plan-views.js';

/** Replaces the whole plan with `input`: fills in defaults and ids, and keeps only the first active item active. */
export function writePlan(previous: Plan, input: readonly PlanItemInput[]): PlanChange {
  const items = parseInput(planWriteSchema, input, 'todos');
  const { ids, usedIds } = assignIds(previous, items);
  const { todos, demoted } = keepOneActive(items.map((item, at) => normalizeItem(ids[at] as string, item)));
  // Most writes keep most items in place, so only the others are looked for.
  const moved = openItems(previous.todos.filter(({ id }, at) => ids[at] !== id));
  const kept = new Set(moved.length > 0 ? ids : []);
  return { plan: { todos, usedIds }, demoted, dropped: moved.filter(({ id }) => !kept.has(id)) };
}
