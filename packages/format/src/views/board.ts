import type { Standing, Todo, TodoList } from '@planloom/core';
import { standingIn } from '@planloom/core';
import { byPriority, groupBy } from '@planloom/core/internal';
import { type Line, limitLines, prose, span } from '../text/line.js';
import { type TodoView, todoRows } from './todo-rows.js';

/** A list by what can be done about each todo. */
export interface Board {
  inProgress: Todo[];
  ready: Todo[];
  blocked: Todo[];
  completed: number;
  total: number;
}

export function boardOf(list: TodoList & { now: Date }): Board {
  const standing = standingIn(list, list.now);
  const groups = groupBy(list.todos, (todo) => standing(todo).state);
  const of = (state: Standing['state']): Todo[] => groups.get(state) ?? [];
  return {
    inProgress: of('in_progress'),
    ready: byPriority(of('ready')),
    blocked: of('blocked'),
    completed: of('completed').length,
    total: list.todos.length,
  };
}

/** Counts, what is in progress and by whom, and what is ready. The two lists share `rows` lines. */
export function boardLines(board: Board, view: Omit<TodoView, 'todos'>, rows: number): Line[] {
  const { inProgress, ready, blocked, completed, total } = board;
  const activeRows = Math.min(inProgress.length, Math.max(Math.ceil(rows / 2), rows - ready.length));
  const section = (title: string, todos: Todo[], most: number): Line[] => {
    if (todos.length === 0) return [];
    return [
      prose(title, 'heading'),
      ...limitLines(todoRows({ ...view, todos }, { status: false, indent: '  ' }), most),
    ];
  };
  return [
    {
      spans: [
        span('Todos', 'heading'),
        span(`  ${completed}/${total} done, ${ready.length} ready, ${blocked.length} blocked`),
      ],
      hang: 7,
    },
    ...section('In progress', inProgress, activeRows),
    ...section('Ready', ready, rows - activeRows),
  ];
}
