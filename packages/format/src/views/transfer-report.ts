import { unmetDependencies } from '@planloom/core';
import type { TransferReport } from '@planloom/core/internal';
import { count, standingWith } from '@planloom/core/internal';
import { type Line, limitLines, prose } from '../text/line.js';
import { todoRows } from './todo-rows.js';

const LISTED_TODOS = 20;

/** A summary that starts with `verb`, the first few new todos, and everything that was skipped or changed. */
export function transferLines(
  { created, existing, skipped, changed }: TransferReport,
  verb: string,
  now: Date = new Date(),
): Line[] {
  const section = (title: string, notes: readonly string[]): Line[] =>
    notes.length === 0
      ? []
      : [
          prose(`${title} (${notes.length})`, 'warning'),
          ...notes.map((note) => ({ ...prose(note, undefined, 2), hang: 4 })),
        ];
  const blockers = unmetDependencies(created, () => true);
  const standing = standingWith({ todos: created }, now, blockers);
  const rows = todoRows({ todos: created, blockers, now, standing }, { indent: '  ' });
  return [
    prose(`${verb} ${count(created.length, 'todo')}${existing.length > 0 ? `; ${existing.length} already there` : ''}`),
    ...limitLines(rows, LISTED_TODOS),
    ...section('Skipped', skipped),
    ...section('Changed', changed),
  ];
}
