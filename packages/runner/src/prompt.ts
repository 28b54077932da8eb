import type { Todo, TodoList } from '@planloom/core';
import { claimedReply } from '@planloom/format/internal';

export function promptFor(
  todo: Todo,
  list: TodoList,
  { check, remarks = [] }: { check?: string | undefined; remarks?: readonly string[] },
): string {
  return [
    `Do todo #${todo.id} in this folder, which is a git worktree of your own. Nobody is watching, so do not wait for a reply.`,
    claimedReply(todo, list),
    ...remarks,
    [
      `- When you end, your changes are committed${check ? `, must pass \`${check}\` on top of the latest work,` : ''} and land. The runner then completes the todo, so leave its status alone.`,
      `- Record what a successor should know: update_todo with a note, or \`planloom note ${todo.id} "…"\`.`,
      `- If only a person can decide something, ask and end: update_todo with a blocker, or \`planloom block ${todo.id} "…"\`.`,
      `- If it is too large, split it and end: create_todo with parent "${todo.id}", or \`planloom add "…" --parent ${todo.id}\`.`,
      '- End with a few lines on what you did.',
    ].join('\n'),
  ]
    .join('\n\n')
    .concat('\n');
}
