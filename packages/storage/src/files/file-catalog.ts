import fs from 'node:fs';
import { join } from 'node:path';
import type { Catalog, ListSummary } from '../catalog.js';
import { listInTheWay } from '../catalog.js';
import { moveDurably } from './durable.js';
import { filePlanStore } from './file-plan-store.js';
import { fileTodoStore } from './file-todo-store.js';
import { guarded, unlessMissing } from './fs-errors.js';
import { fileLock, LOCK_FILE } from './lock.js';

function namesIn(folder: string): string[] {
  return unlessMissing(() => fs.readdirSync(folder)) ?? [];
}

function foldersIn(folder: string): string[] {
  return namesIn(folder).filter((name) => fs.statSync(join(folder, name), { throwIfNoEntry: false })?.isDirectory());
}

/** The lists under the `todos` and `plans` folders of one agent directory. */
export function fileCatalog(todosRoot: string, plansRoot: string): Catalog {
  const summary = async (id: string): Promise<ListSummary[]> => {
    const { todos, damaged } = await fileTodoStore(join(todosRoot, id)).read({ kind: 'all' });
    const sessions = await filePlanStore(join(plansRoot, id)).sessions();
    if (todos.length + damaged.length + sessions.length === 0) return [];
    const times = [...todos, ...sessions].map(({ updatedAt }) => Date.parse(updatedAt) || 0);
    return [
      {
        id,
        todos: todos.length + damaged.length,
        unfinished: todos.filter(({ status }) => status !== 'completed').length + damaged.length,
        sessions: sessions.length,
        updatedAt: new Date(times.reduce((a, b) => Math.max(a, b), 0)).toISOString(),
      },
    ];
  };

  /** The plans go first and one by one, so that a move that is cut short can be run again. */
  const move = (from: string, to: string): void => {
    const contents = (folder: string): string[] => namesIn(folder).filter((name) => name !== LOCK_FILE);
    const [source, target] = [join(todosRoot, from), join(todosRoot, to)];
    const hasTodos = contents(source).length > 0;
    if (hasTodos && contents(target).length > 0) throw listInTheWay(to, 'has todos of its own, or had');
    const plans = contents(join(plansRoot, from));
    const clash = plans.find((name) => fs.existsSync(join(plansRoot, to, name)));
    if (clash) throw listInTheWay(to, `has its own ${join(plansRoot, to, clash)}`);

    for (const name of plans) moveDurably(join(plansRoot, from, name), join(plansRoot, to, name));
    if (!hasTodos) return;
    unlessMissing(() => fs.unlinkSync(join(target, LOCK_FILE)));
    // A rename replaces a folder only if it is empty.
    moveDurably(source, target);
  };

  return {
    lists: () =>
      guarded(todosRoot, async () => {
        const found: ListSummary[] = [];
        for (const id of new Set([...foldersIn(todosRoot), ...foldersIn(plansRoot)]))
          found.push(...(await summary(id)));
        return found;
      }),
    move(from, to) {
      const folders = [from, to].sort().flatMap((id) => [join(todosRoot, id), join(plansRoot, id)]);
      const locked = folders
        .filter((folder) => fs.existsSync(folder))
        .reduceRight<() => Promise<void>>(
          (inner, folder) => () => fileLock(join(folder, LOCK_FILE))(inner),
          async () => move(from, to),
        );
      return guarded(todosRoot, locked);
    },
  };
}
