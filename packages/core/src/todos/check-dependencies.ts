import { PlanloomError } from '../errors.js';
import { cycleClosedBy, describePath } from '../work/dependency-graph.js';
import { describeIds, type TodoList } from './todo.js';

/** Refuses to make todo `id` depend on itself, on a missing todo, or on one that leads back to it. */
export function checkNewDependencies(list: TodoList, id: string, added: readonly string[]): void {
  if (added.length === 0) return;
  const known = new Set(list.todos.map((todo) => todo.id));
  const missing = added.filter((dependency) => !known.has(dependency));
  if (missing.length > 0) {
    const damaged = missing.some((dependency) => list.damaged?.includes(dependency));
    throw new PlanloomError(
      'unknown_dependency',
      `Cannot depend on ${describeIds(missing, 8)}: ${damaged ? 'damaged or ' : ''}not found`,
      { hint: 'Create a todo before others depend on it.' },
    );
  }
  const cycle = cycleClosedBy(list.todos, id, added);
  if (cycle) {
    throw new PlanloomError(
      'dependency_cycle',
      `That dependency would close a cycle: ${describePath(cycle.map((step) => `#${step}`))}`,
    );
  }
}
