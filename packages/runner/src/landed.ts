// A commit's trailers say which todo it is, and under which claim. That is how no todo lands twice.
import type { Todo } from '@planloom/core';
import { notesOf } from '@planloom/core';
import { excerpt } from '@planloom/core/internal';
import { readLog } from '@planloom/tools';
import type { Run } from './types.js';

function todoTrailer({ id, createdAt }: Todo): string {
  return `Planloom-Todo: ${id} ${excerpt(createdAt)}`;
}

export function commitMessage(todo: Todo, words: string): string {
  // Indented, so that nothing an agent says can pass for a trailer.
  const body = words && `${words.replace(/^(?=.)/gm, '    ')}\n\n`;
  return `${excerpt(todo.subject, 72)} (todo ${todo.id})\n\n${body}${todoTrailer(todo)}\nPlanloom-Claim: ${todo.claim?.token} ${todo.claim?.startedAt}\n`;
}

/** A commit of `todo` under `tip` that the list never heard of. One that it did hear of means the todo was reopened. */
export async function unrecordedCommit(run: Run, todo: Todo, tip: string): Promise<string | undefined> {
  const since = new Date(Math.max(86_400_000, (Date.parse(todo.createdAt) || 0) - 7 * 86_400_000)).toISOString();
  const pattern = `^${todoTrailer(todo).replace(/[.*[\]\\^$]/g, '\\$&')}$`;
  const found = await run.repository.git([
    'log',
    '-1',
    '--no-show-signature',
    '--format=%H%n%B',
    `--since=${since}`,
    '--basic-regexp',
    `--grep=${pattern}`,
    tip,
    '--',
  ]);
  const [commit] = found.split('\n');
  const [, token, startedAt = ''] = /^Planloom-Claim: (\S+) (\S+)$/m.exec(found) ?? [];
  if (!commit || token === todo.claim?.token) return commit || undefined;
  if (notesOf(todo).some(({ text }) => text.startsWith(`Landed as ${commit}`))) return undefined;
  const { entries } = run.project.todos.history
    ? await readLog(run.project.todos, { id: todo.id, since: new Date(startedAt) })
    : { entries: [] };
  const wasEnded = entries.some(({ changes }) =>
    changes.some(({ id, after }) => id === todo.id && after?.status === 'completed'),
  );
  return wasEnded ? undefined : commit;
}
