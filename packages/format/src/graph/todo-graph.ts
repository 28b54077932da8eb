import { blockersIn, longestChain, standingIn, type Todo, type TodoList, type TodoStatus } from '@planloom/core';
import { groupBy, reachableFrom } from '@planloom/core/internal';

export interface GraphNode {
  id: string;
  subject: string;
  /** `blocked` is an open todo with unmet dependencies; `missing` is an unknown or damaged dependency. */
  status: TodoStatus | 'blocked' | 'missing';
  dependencies: string[];
}

export interface TodoGraph {
  nodes: GraphNode[];
  /** The longest chain of unfinished todos, in the order to do them. Empty when none depends on another. */
  chain: string[];
}

function around(todos: readonly Todo[], id: string): Todo[] {
  const byId = new Map(todos.map((todo) => [todo.id, todo]));
  const edges = todos.flatMap((todo) => todo.dependencies.map((dependency) => ({ dependency, id: todo.id })));
  const dependents = groupBy(edges, (edge) => edge.dependency);
  const upstream = reachableFrom([id], (from) => byId.get(from)?.dependencies);
  const downstream = reachableFrom([id], (from) => dependents.get(from)?.map((edge) => edge.id));
  return todos.filter((todo) => upstream.has(todo.id) || downstream.has(todo.id));
}

/** The whole list or, given `id`, that todo with all that it waits for and all that waits for it. */
export function todoGraph(list: TodoList & { now?: Date }, id?: string): TodoGraph {
  const standing = standingIn(list, list.now ?? new Date(0));
  const todos = id === undefined ? list.todos : around(list.todos, id);
  const blockers = blockersIn(list);
  const known = new Set(list.todos.map((todo) => todo.id));
  const missing = new Set(todos.flatMap(blockers).filter((blocker) => !known.has(blocker)));
  const drawn = new Set([...todos.map((todo) => todo.id), ...missing]);
  const chain = longestChain(todos.filter((todo) => todo.status !== 'completed'));
  return {
    nodes: [
      ...todos.map(
        (todo): GraphNode => ({
          id: todo.id,
          subject: todo.subject,
          status: todo.status === 'open' && standing(todo).state === 'blocked' ? 'blocked' : todo.status,
          dependencies: [...new Set(todo.dependencies)].filter((dependency) => drawn.has(dependency)),
        }),
      ),
      ...[...missing].map(
        (id): GraphNode => ({ id, subject: 'unknown or damaged', status: 'missing', dependencies: [] }),
      ),
    ],
    chain: chain.length > 1 ? chain : [],
  };
}
