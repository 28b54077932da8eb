import type { Todo, TodoList } from '@planloom/core';
import { assignmentBrief } from '@planloom/format/internal';
import type { Briefing } from '../machine/ports.js';

function remarksOn({ heldBack, kept, isContinued, setupFailure }: Briefing): string[] {
  const earlier = isContinued
    ? "The last attempt's changes are in this folder. Go on from them."
    : `This folder starts clean. \`git show ${kept?.commit}\` has what an earlier attempt did.`;
  return [
    ...heldBack.map(({ reason, detail }) => `An earlier attempt failed: ${reason}.\n${detail}`.trim()),
    ...(kept ? [earlier] : []),
    ...(setupFailure
      ? [`With those changes, ${setupFailure.reason}. Mend that first.\n${setupFailure.output}`.trim()]
      : []),
  ];
}

export function promptFor(
  todo: Todo,
  list: TodoList,
  { check, briefing }: { check?: string | undefined; briefing?: Briefing },
): string {
  return [
    `Do todo #${todo.id} in this folder, which is in a git repository of your own. Nobody is watching, so do not wait for a reply.`,
    assignmentBrief(todo, list),
    ...(briefing ? remarksOn(briefing) : []),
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
