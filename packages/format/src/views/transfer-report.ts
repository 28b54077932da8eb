import { type Todo, unmetDependencies } from '@planloom/core';
import { type Line, limitLines, prose } from '../text/line.js';
import { count } from '../text/safe-text.js';
import { todoRows } from './todo-rows.js';

const LISTED_TODOS = 20;

/** What an import or a promotion did. */
export interface TransferReport {
  /** In id order. */
  created: Todo[];
  /** Ids of the todos that an earlier run made, which were left as they are. */
  existing: string[];
  skipped: string[];
  /** What did not carry over as it was. */
  changed: string[];
}

/** A summary that starts with `verb`, the first few new todos, and everything that was skipped or changed. */
export function transferLines({ created, existing, skipped, changed }: TransferReport, verb: string): Line[] {
  const section = (title: string, notes: readonly string[]): Line[] =>
    notes.length === 0
      ? []
      : [
          prose(`${title} (${notes.length})`, 'warning'),
          ...notes.map((note) => ({ ...prose(note, undefined, 2), hang: 4 })),
        ];
  const rows = todoRows(
    { todos: created, blockers: unmetDependencies(created, () => true), now: new Date(0) },
    { indent: '  ' },
  );
  return [
    prose(`${verb} ${count(created.length, 'todo')}${existing.length > 0 ? `; ${existing.length} already there` : ''}`),
    ...limitLines(rows, LISTED_TODOS),
    ...section('Skipped', skipped),
    ...section('Changed', changed),
  ];
}
