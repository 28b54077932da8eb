// The texts that models read. pi-todo's users rely on them word for word.

import { LIMITS, type Todo, type TodoUpdate } from '@planloom/core';
import { describeIds, excerpt, oneLine } from '@planloom/core/internal';
import { fitReply } from './fit-reply.js';

const MOST_WARNINGS = 5;

/** A few warnings, and a count of the rest. */
export function warningLines(warnings: readonly string[]): string[] {
  const lines = warnings.slice(0, MOST_WARNINGS).map((warning) => `Warning: ${excerpt(warning, 1000)}`);
  const more = warnings.length - lines.length;
  return more > 0 ? [...lines, `Warning: ${more} more; \`planloom doctor\` lists them`] : lines;
}

export function createdReply(todo: Todo): string {
  return `Todo #${todo.id} created successfully: ${oneLine(todo.subject)}`;
}

export function todoReply(todo: Todo): string {
  const lines = [
    `Todo #${todo.id}: ${oneLine(todo.subject)}`,
    `Status: ${todo.status}`,
    `Description: ${todo.description}`,
  ];
  if (todo.dependencies.length > 0) lines.push(`Depends on: ${oneLine(describeIds(todo.dependencies))}`);
  return lines.join('\n');
}

export function updatedReply({ todo, changed }: TodoUpdate): string {
  return changed.length === 0
    ? `Todo #${todo.id} no fields to update`
    : `Updated todo #${todo.id} ${changed.join(', ')}`;
}

export function deletedReply(id: string): string {
  return `Deleted todo #${id}`;
}

export function claimedReply(todo: Todo): string {
  const { owner = '', expiresAt } = todo.claim ?? {};
  return `Claimed todo #${todo.id} for ${excerpt(owner)} until ${expiresAt}\n${todoReply(todo)}`;
}

/** The reply to `list_todos`, and how many of `todos` it shows. */
export function listReply(
  todos: readonly Todo[],
  blockers: (todo: Todo) => string[],
  warnings: readonly string[] = [],
): { text: string; shown: number } {
  if (todos.length === 0) return { text: ['No todos found', ...warningLines(warnings)].join('\n'), shown: 0 };
  // A stored todo may be past the limits; its line is shortened, or no page could ever get past it.
  const bounded = (text: string, most: number): string => (text.length > most ? excerpt(text, most) : text);
  const lines = todos.map((todo) => {
    const ids = blockers(todo);
    const suffix = ids.length > 0 ? ` [blocked by ${bounded(oneLine(describeIds(ids)), 8000)}]` : '';
    return `#${todo.id} [${todo.status}] ${bounded(oneLine(todo.subject), LIMITS.textCharacters)}${suffix}`;
  });
  const notice = (shown: number): string =>
    `[${todos.length - shown} more not shown. To go on, call list_todos again with after: "${todos[shown - 1]?.id}"]`;
  return fitReply(lines, notice, warningLines(warnings));
}
