import type { Todo, TodoList } from '@planloom/core';
import { notesOf, parentOf, statusOf } from '@planloom/core';
import { blockerOf, byteLength, excerpt, oneLine, withinBytes } from '@planloom/core/internal';
import { noteEntry, noteLines } from './note-lines.js';
import { specifiedLines } from './todo-replies.js';

/** What a brief may add to the todo's own text. */
const BRIEF_BYTES = 8 * 1024;
const PARENT_BYTES = 2 * 1024;
const RELATED_BYTES = 3 * 1024;
const LEAST_SHARE_BYTES = 160;

/** Each todo's outcome, subject and last note, in equal shares of `budget`. */
function relatedLines(
  title: string,
  ids: readonly string[],
  byId: ReadonlyMap<string, Todo>,
  budget: number,
): string[] {
  if (ids.length === 0) return [];
  const shown = ids.slice(-Math.max(1, Math.floor(budget / LEAST_SHARE_BYTES)));
  const entries = shown.map((id) => {
    const todo = byId.get(id);
    if (!todo) return `- #${excerpt(id)} [deleted]`;
    const note = notesOf(todo).at(-1);
    const line = `- #${id} [${statusOf(todo)}] ${excerpt(todo.subject, 100)}${note ? `\n${noteEntry(note, '  ')}` : ''}`;
    return withinBytes(line, Math.floor(budget / shown.length) - 1);
  });
  const isCut = shown.length < ids.length || entries.some((entry) => entry.endsWith('…'));
  const more = shown.length < ids.length ? `${ids.length - shown.length} earlier ones not shown; ` : '';
  return [`${title}:`, ...entries, ...(isCut ? [`[${more}get_todo shows any of them whole]`] : [])];
}

function parentLines(parent: Todo | undefined): string[] {
  if (!parent) return [];
  const description = parent.description.trim().replace(/\r\n?|\n/g, '\n  ');
  const whole = `Part of #${parent.id}: ${oneLine(parent.subject)}${description && `\n  ${description}`}`;
  const text = withinBytes(whole, PARENT_BYTES);
  return text === whole ? [text] : [text, `[get_todo with id: "${parent.id}" shows the rest]`];
}

/** The reply to a claim: all that a newcomer needs to go on. `list` holds the todo's parent, dependencies and subtasks. */
export function claimedReply(todo: Todo, list?: TodoList): string {
  const { owner = '', expiresAt } = todo.claim ?? {};
  const byId = new Map(list?.todos.map((other) => [other.id, other]));
  const dependencies = list ? todo.dependencies : [];
  const subtasks = (list?.todos ?? []).filter((other) => parentOf(other) === todo.id).map(({ id }) => id);
  const share = dependencies.length > 0 && subtasks.length > 0 ? RELATED_BYTES / 2 : RELATED_BYTES;
  const lapsed = blockerOf(todo);
  const context = [
    `Claimed todo #${todo.id} for ${excerpt(owner)} until ${expiresAt}`,
    ...(lapsed ? [`Was waiting, until the time ran out: ${withinBytes(oneLine(lapsed.text), 500)}`] : []),
    ...parentLines(byId.get(parentOf(todo) ?? '')),
    ...relatedLines('Dependencies', dependencies, byId, share),
    ...relatedLines('Subtasks, all finished; check the whole', subtasks, byId, share),
  ];
  const notes = noteLines(todo.id, notesOf(todo), BRIEF_BYTES - byteLength(context.join('\n')), true);
  return [context[0], ...specifiedLines(todo), ...context.slice(1), ...notes].join('\n');
}
