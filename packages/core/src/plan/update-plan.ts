import { PlanloomError, quote } from '../errors.js';
import { sameJson } from '../input/json.js';
import { parseInput } from '../input/parse-input.js';
import type { Plan, PlanItem } from './plan.js';
import { keepOneActive, type PlanChange } from './plan-change.js';
import { explicitIds, normalizeItem, type PlanItemPatch, planUpdateSchema } from './plan-input.js';

function applyPatch(item: PlanItem, patch: PlanItemPatch): PlanItem {
  const given = Object.fromEntries(Object.entries(patch).filter(([, value]) => value !== undefined));
  // The note said why the item was blocked, so it goes when the item no longer is.
  const unblocked = item.status === 'blocked' && (patch.status ?? 'blocked') !== 'blocked';
  const { phase: _phase, blocker: _blocker, ...kept } = item;
  return { ...kept, ...normalizeItem(item.id, { ...item, ...(unblocked && { blocker: '' }), ...given }) };
}

function unknownItem(id: string, known: readonly PlanItem[]): PlanloomError {
  const ids = known.slice(0, 12).map((item) => quote(item.id));
  return new PlanloomError('not_found', `The plan has no item with id ${quote(id)}`, {
    hint:
      known.length === 0
        ? 'The plan is empty; write one first.'
        : `Its ids are ${ids.join(', ')}${known.length > ids.length ? ', …' : '.'}`,
  });
}

/**
 * Changes some fields of some items. An item that this starts becomes the active one.
 * When nothing changes, the result's `plan` is `previous` itself.
 */
export function updatePlan(previous: Plan, input: readonly PlanItemPatch[]): PlanChange {
  const patches = parseInput(planUpdateSchema, input, 'todos');
  const unmatched = explicitIds(patches);
  for (const { id } of previous.todos) unmatched.delete(id);
  for (const id of unmatched) throw unknownItem(id, previous.todos);

  const byId = new Map(patches.map((patch) => [patch.id, patch]));
  const patched = previous.todos.map((item) => {
    const patch = byId.get(item.id);
    return patch ? applyPatch(item, patch) : item;
  });
  const started = patched.find(
    (item, at) => item.status === 'in_progress' && previous.todos[at]?.status !== item.status,
  );
  const { todos, demoted } = keepOneActive(patched, started);
  return { plan: sameJson(todos, previous.todos) ? previous : { ...previous, todos }, demoted, dropped: [] };
}
