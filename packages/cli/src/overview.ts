import type { PlanItem } from '@planloom/core';
import { type Board, boardLines, checklist, type Line, prose, span } from '@planloom/format';
import { viewIn } from '@planloom/format/internal';
import type { TodoSnapshot } from '@planloom/storage';
import type { Context } from './context.js';
import { noPlanAdvice, noTodosAdvice } from './empty-states.js';

/** The plan's part of the overview and of `watch`, in about `rows` lines. */
export async function planSection(
  context: Context,
  session: string,
  items: readonly PlanItem[],
  rows: number,
): Promise<Line[]> {
  const heading: Line = { spans: [span('Plan', 'heading'), span(`  ${session}`, 'muted')] };
  if (items.length === 0) return [heading, prose(`None. ${await noPlanAdvice(context, session)}`, 'muted', 2)];
  return [heading, ...checklist(items, rows).map(({ spans }) => ({ spans }))];
}

/** The project todos' part. */
export async function todoSection(context: Context, list: TodoSnapshot, board: Board, rows: number): Promise<Line[]> {
  if (list.todos.length === 0)
    return [prose('Todos', 'heading'), prose(`None. ${await noTodosAdvice(context)}`, 'muted', 2)];
  return boardLines(board, viewIn(list, []), rows);
}
