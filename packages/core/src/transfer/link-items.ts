import { PlanloomError, quote } from '../errors.js';
import { dependencyOrder } from '../work/dependency-graph.js';
import type { ImportItem } from './import-source.js';

export interface LinkedItem {
  /** The item's key. */
  id: string;
  item: ImportItem;
  /** Keys of other linked items. */
  dependencies: string[];
  changes: string[];
}

function byKey(items: readonly ImportItem[]): Map<string, ImportItem> {
  const index = new Map<string, ImportItem>();
  for (const item of items) {
    if (index.has(item.key)) throw new PlanloomError('duplicate_id', `Two tasks have the id ${quote(item.key)}`);
    index.set(item.key, item);
  }
  return index;
}

/**
 * Resolves the dependencies of the items that are not skipped. One that leads nowhere, or that closes a cycle, is
 * dropped and reported. `ordered` has each item after its dependencies.
 */
export function linkItems(items: readonly ImportItem[]): { linked: LinkedItem[]; ordered: LinkedItem[] } {
  const index = byKey(items);
  const links = new Map<string, LinkedItem>();
  for (const item of items.filter(({ skip }) => !skip)) {
    const changes = [...item.changes];
    const dependencies = [...new Set(item.dependsOn)].filter((key) => {
      const problem = index.has(key) ? index.get(key)?.skip : 'not found';
      if (problem) changes.push(`dropped its dependency on ${quote(key)} (${problem})`);
      return !problem;
    });
    links.set(item.key, { id: item.key, item, dependencies, changes });
  }
  const linked = [...links.values()];

  // Parents go first, so that what they inherit passes on to their own children.
  const families = linked.flatMap((child) => {
    const parent = links.get(child.item.parent ?? '');
    return parent ? [{ id: child.id, dependencies: [parent.id], child, parent }] : [];
  });
  for (const { child, parent } of dependencyOrder(families)) {
    const inherited = parent.dependencies.filter((key) => index.get(key)?.parent !== parent.id);
    child.dependencies = [...new Set([...child.dependencies, ...inherited])];
  }
  for (const { child, parent } of families) parent.dependencies.push(child.id);

  const closing: [LinkedItem, string][] = [];
  for (const link of linked) link.dependencies = [...new Set(link.dependencies)];
  const ordered = dependencyOrder(linked, (link, dependency) => closing.push([link, dependency]));
  for (const [link, dependency] of closing) {
    link.dependencies = link.dependencies.filter((key) => key !== dependency);
    link.changes.push(`dropped its dependency on ${quote(dependency)} (it closes a cycle)`);
  }
  return { linked, ordered };
}
