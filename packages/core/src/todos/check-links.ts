import { PlanloomError } from '../errors.js';
import { cycleClosedBy } from '../work/dependency-graph.js';
import { parentOf } from './own-fields.js';
import type { Todo, TodoList } from './todo.js';
import { describeIds } from './todo.js';
import type { TodoChange } from './todo-list.js';
import { applyDecision, changedId } from './todo-list.js';
import { describeCycle, waitGraph } from './wait-graph.js';

function checkKnown(list: TodoList, known: ReadonlySet<string>, { before, after }: TodoChange): boolean {
  const state = (ids: readonly string[]): string =>
    `${describeIds(ids, 8)}: ${ids.some((id) => list.damaged?.includes(id)) ? 'damaged or ' : ''}not found`;
  const added = after?.dependencies.filter((id) => !before?.dependencies.includes(id)) ?? [];
  const missing = added.filter((id) => !known.has(id));
  if (missing.length > 0) {
    throw new PlanloomError('unknown_dependency', `Cannot depend on ${state(missing)}`, {
      hint: 'Create a todo before others depend on it.',
    });
  }
  const [was, parent] = [before && parentOf(before), after && parentOf(after)];
  if (parent && parent !== was && !known.has(parent)) {
    throw new PlanloomError('not_found', `Cannot use the parent ${state([parent])}`, {
      hint: 'Create a todo before its subtasks.',
    });
  }
  return added.length > 0 || parent !== was;
}

/** The first cycle that `after` has and `before` has not, starting from one of `ids` where it can. */
function newCycle(before: readonly Todo[], after: readonly Todo[], ids: ReadonlySet<string>): string[] | undefined {
  const old = new Map(waitGraph(before).map(({ id, dependencies }) => [id, dependencies]));
  const graph = waitGraph(after);
  const touched = graph.filter(({ id, dependencies }) => dependencies !== old.get(id));
  for (const { id, dependencies } of touched.sort((a, b) => Number(ids.has(b.id)) - Number(ids.has(a.id)))) {
    const had = new Set(old.get(id));
    const added = dependencies.filter((other) => !had.has(other));
    const cycle = added.length > 0 ? cycleClosedBy(graph, id, added) : undefined;
    if (cycle) return cycle;
  }
  return undefined;
}

/**
 * Refuses a new dependency or parent that is missing, and changes that would make todos wait for each other. `list`
 * needs to hold all that the changed todos lead to.
 */
export function checkLinks(list: TodoList, changes: TodoChange[]): void {
  const known = new Set(list.todos.map((todo) => todo.id));
  const linking = changes.filter((change) => checkKnown(list, known, change));
  if (linking.length > 0) checkNoNewCycle(list, changes, linking);
}

export function checkNoNewCycle(list: TodoList, changes: TodoChange[], linking: TodoChange[] = changes): void {
  const cycle = newCycle(list.todos, applyDecision(list, { changes }).todos, new Set(linking.map(changedId)));
  if (!cycle) return;
  const byParent = linking.some(({ before, after }) => (before && parentOf(before)) !== (after && parentOf(after)));
  const isPlain = !byParent && !list.todos.some(parentOf);
  throw new PlanloomError(
    'dependency_cycle',
    `That ${byParent ? 'change' : 'dependency'} would close a cycle: ${describeCycle(cycle)}`,
    {
      hint: isPlain ? undefined : 'A parent waits for its subtasks, and they wait for what it depends on.',
    },
  );
}
