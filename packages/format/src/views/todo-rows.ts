import type { Standing, TodoList } from '@planloom/core';
import { blockersIn, priorityOf, standingIn, type Todo, type TodoStatus } from '@planloom/core';
import { describeIds, excerpt, standingOf } from '@planloom/core/internal';
import { flexible, type Line, type Span, span, type Tone } from '../text/line.js';
import { duration } from './time.js';

/** Todos, with what it takes to say how each stands. */
export interface TodoView {
  todos: Todo[];
  blockers: (todo: Todo) => string[];
  now: Date;
  /** From core's `standingIn`. Without it, a view knows only what `blockers` tells. */
  standing?: (todo: Todo) => Standing;
}

export function standingsOf({ standing, blockers, now }: Omit<TodoView, 'todos'>): (todo: Todo) => Standing {
  return standing ?? ((todo) => standingOf(todo, now, blockers));
}

/** A view of `todos`, for which `list` holds all that bears on them. */
export function viewIn(list: TodoList & { now: Date }, todos: Todo[]): Required<TodoView> {
  let blockers: TodoView['blockers'] | undefined;
  return {
    todos,
    now: list.now,
    standing: standingIn(list, list.now),
    blockers(todo) {
      blockers ??= blockersIn(list);
      return blockers(todo);
    },
  };
}

export const STATUS_TONES: Record<TodoStatus, Tone | undefined> = {
  open: undefined,
  in_progress: 'active',
  completed: 'success',
};

/** Who holds the todo and for how long, if anyone does. */
export function holder(todo: Todo, { claim: state }: Standing, now: Date): Span | undefined {
  if (state === 'none' || !todo.claim) return undefined;
  const owner = `@${excerpt(todo.claim.owner, 40)}`;
  if (state === 'expired') return span(`${owner}, expired`, 'warning');
  return span(`${owner}, ${duration(Date.parse(todo.claim.expiresAt) - now.getTime())} left`, 'active');
}

const GAP: Span = { text: '  ' };

/** One line for each todo: id, status, subject, then priority, holder and blockers where there are any. */
export function todoRows(
  view: TodoView,
  { status = true, indent = '' }: { status?: boolean; indent?: string } = {},
): Line[] {
  const { todos, now } = view;
  const standings = standingsOf(view);
  let [idWidth, statusWidth] = [0, 0];
  for (const todo of todos) {
    idWidth = Math.max(idWidth, todo.id.length);
    statusWidth = Math.max(statusWidth, todo.status.length);
  }
  return todos.map((todo) => {
    const spans: Span[] = [{ text: `${indent}#${todo.id.padEnd(idWidth + 1)}`, tone: 'muted' }];
    if (status) spans.push({ text: todo.status.padEnd(statusWidth + 1), tone: STATUS_TONES[todo.status] });
    spans.push(flexible(todo.subject, todo.status === 'completed' ? 'muted' : undefined));
    if (todo.status === 'completed') return { spans };

    const standing = standings(todo);
    const { blockedBy } = standing;
    const held = holder(todo, standing, now);
    if (held) spans.push(GAP, held);
    if (blockedBy.length > 0) spans.push(GAP, span(`blocked by ${describeIds(blockedBy, 8)}`, 'warning'));
    if (priorityOf(todo) !== 'medium') spans.push(GAP, { text: `(${todo.priority})`, tone: 'muted' });
    return { spans };
  });
}
