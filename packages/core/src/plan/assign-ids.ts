import type { Plan, UsedIds } from './plan.js';
import { explicitIds, type PlanItemInput } from './plan-input.js';

/** Whether `id` has the form of a generated one: `t` and up to seven digits. */
export function isGeneratedId(id: string): boolean {
  return /^t[1-9]\d{0,6}$/.test(id);
}

/**
 * Gives each item an id: its own, else the first unclaimed one that the previous plan had for the same content,
 * else one that was never used.
 */
export function assignIds(
  previous: Plan,
  items: readonly PlanItemInput[],
): { items: (PlanItemInput & { id: string })[]; usedIds: UsedIds } {
  const reserved = explicitIds(items);

  // Reversed, so that `pop` hands the ids out in list order.
  const reusable = new Map<string, string[]>();
  for (const { id, content } of previous.todos.toReversed()) {
    if (reserved.has(id)) continue;
    const ids = reusable.get(content);
    if (ids) ids.push(id);
    else reusable.set(content, [id]);
  }

  let { last } = previous.usedIds;
  const ahead = new Set(previous.usedIds.ahead);
  for (const id of [...reserved, ...previous.todos.map((item) => item.id)]) {
    if (isGeneratedId(id) && Number(id.slice(1)) > last) ahead.add(Number(id.slice(1)));
  }
  const skipUsed = (): void => {
    while (ahead.delete(last + 1)) last++;
  };
  const newId = (): string => {
    skipUsed();
    return `t${++last}`;
  };

  const named = items.map((item) => ({ ...item, id: item.id ?? reusable.get(item.content)?.pop() ?? newId() }));
  skipUsed();
  return { items: named, usedIds: { last, ahead: [...ahead] } };
}
