/** Highest first. */
export const PRIORITIES = ['high', 'medium', 'low'] as const;
export type Priority = (typeof PRIORITIES)[number];

/** What plan items and project todos have in common. The rules that they share are written over this type. */
export interface Work {
  readonly id: string;
  readonly status: string;
  readonly priority?: Priority;
  readonly dependencies?: readonly string[];
}

/** An absent priority reads as medium. */
export function priorityOf(work: Pick<Work, 'priority'>): Priority {
  return work.priority ?? 'medium';
}

/** High, medium, low, keeping the given order within each. */
export function byPriority<T extends Work>(items: readonly T[]): T[] {
  return PRIORITIES.flatMap((priority) => items.filter((item) => priorityOf(item) === priority));
}

/**
 * Returns a function that lists an item's unmet dependencies. Only a completed item meets one; `isMissingMet`
 * decides for an id that is not among `items`.
 */
export function unmetDependencies(
  items: readonly Work[],
  isMissingMet?: (id: string) => boolean,
): (item: Work) => string[] {
  const completed = new Set<string>();
  const unfinished = new Set<string>();
  for (const { id, status } of items) {
    if (status === 'completed') completed.add(id);
    else if (isMissingMet) unfinished.add(id);
  }
  const isUnmet = (id: string): boolean =>
    !completed.has(id) && (!isMissingMet || unfinished.has(id) || !isMissingMet(id));
  return (item) => item.dependencies?.filter(isUnmet) ?? [];
}

/** Completed items as a share of all items, rounded down. No items make 0. */
export function percentComplete(items: readonly Work[]): number {
  const completed = items.filter((item) => item.status === 'completed').length;
  return items.length === 0 ? 0 : Math.floor((completed * 100) / items.length);
}
