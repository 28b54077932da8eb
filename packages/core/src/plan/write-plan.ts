import { parseInput } from '../input/parse-input.js';
import { assignIds } from './assign-ids.js';
import type { Plan } from './plan.js';
import { keepOneActive, type PlanChange } from './plan-change.js';
import { normalizeItem, type PlanItemInput, planWriteSchema } from './plan-input.js';
import { openItems } from './plan-views.js';

/** Replaces the whole plan with `input`: fills in defaults and ids, and keeps only the first active item active. */
export function writePlan(previous: Plan, input: readonly PlanItemInput[]): PlanChange {
  const { items, usedIds } = assignIds(previous, parseInput(planWriteSchema, input, 'todos'));
  const { todos, demoted } = keepOneActive(items.map(normalizeItem));
  const kept = new Set(todos.map((item) => item.id));
  return { plan: { todos, usedIds }, demoted, dropped: openItems(previous.todos).filter(({ id }) => !kept.has(id)) };
}
