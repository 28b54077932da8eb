import { priorityOf, type Todo } from '@planloom/core';
import { flexible, type Line, prose, type Span, span } from '../text/line.js';
import { ago } from './time.js';
import { holder, STATUS_TONES, standingsOf, type TodoView, todoRows } from './todo-rows.js';

/** A todo's neighbours in both directions. */
export interface TodoRelations {
  /** The dependencies that exist. */
  dependencies: TodoView;
  /** Absent when they were not looked for. */
  dependents?: TodoView;
}

function field(name: string, ...spans: Span[]): Line {
  return { spans: [span(name.padEnd(10), 'muted'), ...spans], hang: 10 };
}

function section(title: string, lines: readonly Line[]): Line[] {
  return lines.length === 0 ? [] : [prose(''), prose(title, 'heading'), ...lines];
}

/** Everything about one todo. */
export function todoPage(todo: Todo, { dependencies, dependents }: TodoRelations): Line[] {
  const { now } = dependencies;
  const standing = standingsOf(dependencies)(todo);
  const blockers = dependencies.blockers(todo);
  const held = holder(todo, standing, now);
  const found = new Set(dependencies.todos.map(({ id }) => id));
  const missing = todo.dependencies
    .filter((id) => !found.has(id))
    .map((id) =>
      prose(`#${id} ${blockers.includes(id) ? 'is unknown or damaged, and blocks this' : 'was deleted'}`, 'muted', 2),
    );
  const blocked = standing.blockedBy.length > 0;

  return [
    { spans: [span(`#${todo.id} `, 'muted'), span(todo.subject, 'heading')], hang: todo.id.length + 2 },
    field('Status', span(todo.status, STATUS_TONES[todo.status]), span(blocked ? ', blocked' : '', 'warning')),
    field('Priority', span(priorityOf(todo))),
    ...(held ? [field('Claim', held)] : []),
    field('Created', span(ago(todo.createdAt, now))),
    ...(todo.updatedAt === todo.createdAt ? [] : [field('Updated', span(ago(todo.updatedAt, now)))]),
    ...(todo.description === ''
      ? []
      : ['', ...todo.description.split(/\r?\n/)].map((line) => prose(line.replaceAll('\t', '    ')))),
    ...section('Depends on', [...todoRows(dependencies, { indent: '  ' }), ...missing]),
    ...section('Needed by', dependents ? todoRows(dependents, { indent: '  ' }) : []),
    ...section(
      'Metadata',
      Object.entries(todo.metadata).map(([key, value]) => ({
        spans: [span(`  ${key}: `, 'muted'), flexible(typeof value === 'string' ? value : JSON.stringify(value))],
        hang: 4,
      })),
    ),
  ];
}
