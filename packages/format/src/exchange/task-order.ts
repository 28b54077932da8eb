import type { ImportItem } from '@planloom/core/internal';

export interface Ordered {
  item: ImportItem;
  /** It may be done beside its neighbours that are too. */
  isParallel?: boolean;
  /** Nothing after it waits for it. */
  isOptional?: boolean;
}

export function isUnfinished({ status, skip }: ImportItem): boolean {
  return status !== 'completed' && !skip;
}

/** Makes each unfinished task wait for the one before, or for the run of parallel ones before. No two runs meet. */
export function putInOrder(tasks: readonly Ordered[]): void {
  let before: string[] = [];
  let run: string[] = [];
  for (const { item, isParallel, isOptional } of tasks.filter(({ item }) => isUnfinished(item))) {
    if (!isParallel && run.length > 0) [before, run] = [run, []];
    item.dependsOn.push(...before);
    if (isOptional) continue;
    if (isParallel) run.push(item.key);
    else before = [item.key];
  }
}
