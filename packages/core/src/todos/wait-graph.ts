// Who waits for whom, with parents counted in. A todo waits for its dependencies, for its subtasks, and for the gate
// of its parent. A gate stands for what holds all the parts of a todo back: that todo's dependencies outside itself,
// and the gate above. With gates, the graph is no larger than the list.
import { describePath } from '../work/dependency-graph.js';
import { familyIn } from './family.js';
import type { Todo } from './todo.js';

export interface WaitNode {
  id: string;
  dependencies: string[];
}

const GATE = '^';

export function waitGraph(todos: readonly Todo[]): WaitNode[] {
  const family = familyIn(todos);
  return todos.flatMap((todo) => {
    const parent = family.parent(todo);
    const children = family.children(todo.id).map(({ id }) => id);
    if (!parent && children.length === 0) return [todo];
    const above = parent ? [GATE + parent.id] : [];
    const node = { id: todo.id, dependencies: [...todo.dependencies, ...children, ...above] };
    if (children.length === 0) return [node];
    const outside = todo.dependencies.filter((id) => !family.contains(todo.id, id));
    return [node, { id: GATE + todo.id, dependencies: [...outside, ...above] }];
  });
}

export function isGate(node: string): boolean {
  return node.startsWith(GATE);
}

/** The todo that a node of the graph belongs to. */
export function todoOfNode(node: string): string {
  return isGate(node) ? node.slice(GATE.length) : node;
}

/** `#1 → #2 → #1`, where a step through a gate reads `its parent #3`. */
export function describeCycle(cycle: readonly string[]): string {
  return describePath(cycle.map((node) => `${isGate(node) ? 'parent ' : ''}#${todoOfNode(node)}`));
}
