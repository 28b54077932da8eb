// Merging a local list into a shared one that it has been apart from. Each side's history says what that side changed.

import { fieldsOf, groupOf } from '../history/diff.js';
import type { HistoryEntry, TodoDiff } from '../history/history-entry.js';
import type { JsonObject } from '../input/json.js';
import { sameJson } from '../input/json.js';
import { LIMITS } from '../input/limits.js';
import { groupBy } from '../text/group-by.js';
import { withinBytes } from '../text/safe-text.js';
import type { Actor } from '../todos/claims.js';
import { notesOf } from '../todos/own-fields.js';
import { claimState } from '../todos/readiness.js';
import type { Note, Todo, TodoList } from '../todos/todo.js';
import type { TodoChange } from '../todos/todo-list.js';
import { applyDecision, changedId } from '../todos/todo-list.js';
import { decideImport } from './decide-import.js';
import type { Transfer } from './decide-transfer.js';
import { withRemarks } from './decide-transfer.js';
import { wasMoved } from './import-export.js';
import { listAsSource } from './import-source.js';
import { dropLinksThatCloseCycles } from './refresh-copies.js';
import type { Remark } from './remarks.js';
import { remark } from './remarks.js';

export interface MergeSide {
  list: TodoList;
  /** Newest first. */
  history: readonly HistoryEntry[];
}

type Dated = TodoDiff & { at: string };
/** When one side last changed each part of a todo: a field, a metadata key or a dependency. */
type Touched = ReadonlyMap<string, string>;

/** By todo, the changes that only `side` has, oldest first. What the other has pruned, both are taken to have. */
function ownDiffs(side: MergeSide, other: MergeSide): Map<string, Dated[]> {
  const nameOf = ({ at, by, action, ids }: HistoryEntry): string => `${at} ${by} ${action} ${ids}`;
  const [shared, oldest] = [new Set(other.history.map(nameOf)), other.history.at(-1)];
  const own = side.history.filter(
    (entry) => !shared.has(nameOf(entry)) && !(oldest && oldest.seq > 1 && entry.at < oldest.at),
  );
  return groupBy(
    own.reverse().flatMap(({ at, changes }) => changes.map((diff) => ({ ...diff, at }))),
    ({ id }) => id,
  );
}

function touchedBy(diffs: readonly Dated[] = []): Touched {
  const partsOf = ({ before, after }: TodoDiff): string[] => {
    if (!before || !after) return [];
    const [had = [], has = []] = [before.dependencies, after.dependencies];
    return [
      ...fieldsOf(before, after),
      ...Object.keys({ ...before.metadata, ...after.metadata }).map((key) => `metadata.${key}`),
      ...[...had, ...has].filter((id) => had.includes(id) !== has.includes(id)).map((id) => `dependencies.${id}`),
    ];
  };
  return new Map(diffs.flatMap((diff) => partsOf(diff).map((part) => [part, diff.at])));
}

const pick = (object: object, keys: readonly string[]): JsonObject =>
  Object.fromEntries(Object.entries(object).filter(([key]) => keys.includes(key)));

/** `conflicts` has what both sides changed and the merged todo does not have, by field. */
function mergeTodo(
  shared: Todo,
  local: Todo,
  there: Touched,
  here: Touched,
  now: Date,
): { todo: Todo; conflicts: JsonObject } {
  const conflicts: JsonObject = {};
  const choose = (part: string, theirs: JsonObject, ours: JsonObject, wins?: 'theirs' | 'ours'): JsonObject => {
    if (sameJson(theirs, ours)) return theirs;
    // What no history knows of was edited by hand.
    if (!here.has(part) && !there.has(part)) return local.updatedAt > shared.updatedAt ? ours : theirs;
    const isLater = (here.get(part) ?? '') > (there.get(part) ?? '');
    if (!here.has(part) || !there.has(part)) return isLater ? ours : theirs;
    const takesOurs = wins ? wins === 'ours' : isLater;
    conflicts[part] = takesOurs ? theirs : ours;
    return takesOurs ? ours : theirs;
  };
  const isEnded = ({ status }: Todo): boolean => status === 'completed';
  const status = claimState(shared, now) === 'live' || isEnded(shared) ? 'theirs' : isEnded(local) ? 'ours' : undefined;
  const plain = fieldsOf(shared, local).filter(
    (field) => groupOf(field)[0] === field && !['notes', 'metadata', 'dependencies'].includes(field),
  );
  const fields = plain.map((field) =>
    choose(field, pick(shared, groupOf(field)), pick(local, groupOf(field)), field === 'status' ? status : undefined),
  );
  const byKey = (field: string, theirs: JsonObject, ours: JsonObject): JsonObject =>
    Object.assign(
      {},
      ...Object.keys({ ...theirs, ...ours }).map((key) =>
        choose(`${field}.${key}`, pick(theirs, [key]), pick(ours, [key])),
      ),
    );
  const links = ({ dependencies }: Todo): JsonObject => Object.fromEntries(dependencies.map((id) => [id, true]));
  const linked = byKey('dependencies', links(shared), links(local));
  const more = notesOf(local).filter((note) => !notesOf(shared).some((other) => sameJson(note, other)));
  const notes =
    more.length === 0 ? shared.notes : [...notesOf(shared), ...more].sort((a, b) => a.at.localeCompare(b.at));
  const todo = Object.assign({}, ...fields, notes && { notes }, {
    updatedAt: shared.updatedAt,
    metadata: byKey('metadata', shared.metadata, local.metadata),
    dependencies: [...new Set([...shared.dependencies, ...local.dependencies])].filter((id) => linked[id]),
  });
  return { todo, conflicts };
}

/** Imports the local list. A todo that both have is merged by field, with all its notes, and a deleted one stays deleted. */
export function decideMerge(shared: MergeSide, local: MergeSide, actor: Actor): Transfer {
  const [there, here] = [ownDiffs(shared, local), ownDiffs(local, shared)];
  const at = actor.now.toISOString();
  const remarks: Remark[] = [];
  const isDeleted = (diffs: typeof there, todo: Todo): boolean => {
    const last = diffs.get(todo.id)?.at(-1);
    return !!last && !last.after && last.before?.createdAt === todo.createdAt;
  };
  const living = local.list.todos.filter((todo) => {
    if (isDeleted(there, todo) && here.has(todo.id))
      remarks.push(
        remark(`#${todo.id}`, 'changed here and deleted there; it stays deleted, and the kept files have it'),
      );
    return !isDeleted(there, todo);
  });
  const transfer = decideImport(shared.list, listAsSource({ ...local.list, todos: living }), actor);
  const idHere = new Set(applyDecision(shared.list, transfer).todos.map(({ id }) => id));
  const imported = new Map(transfer.changes.map((change) => [changedId(change), change]));
  const originals = new Map(living.map((todo) => [todo.id, todo]));
  const renumbered = new Map(transfer.report.created.map((copy) => [`${copy.createdAt} ${copy.subject}`, copy.id]));
  /** A link that was made here names a todo by its local id, which the import may have changed. */
  const meant = (id: string): string => {
    const todo = originals.get(id);
    return (todo && renumbered.get(`${todo.createdAt} ${todo.subject}`)) ?? id;
  };

  const merged = shared.list.todos.flatMap((before): TodoChange[] => {
    const { id } = before;
    const original = originals.get(id);
    if (isDeleted(here, before)) {
      if (!there.has(id)) return [{ before }];
      remarks.push(remark(`#${id}`, 'deleted here and changed there; it stays'));
    }
    if (!original || !wasMoved(original, before)) return [];
    const dependencies = original.dependencies
      .map(meant)
      .filter((other) => idHere.has(other) || before.dependencies.includes(other));
    const ours = { ...original, dependencies, ...(original.parent && { parent: meant(original.parent) }) };
    const own = [...touchedBy(here.get(id))].map(
      ([part, time]) => [part.replace(/(?<=^dependencies\.).*/, meant), time] as const,
    );
    const { todo, conflicts } = mergeTodo(
      imported.get(id)?.after ?? before,
      ours,
      touchedBy(there.get(id)),
      new Map(own),
      actor.now,
    );
    if (Object.keys(conflicts).length > 0) {
      const what = `both sides changed its ${Object.keys(conflicts).join(' and ')}`;
      const text = withinBytes(
        `In a merge, ${what}. This was left out: ${JSON.stringify(Object.values(conflicts))}`,
        LIMITS.noteBytes,
      );
      todo.notes = [...notesOf(todo), { at, by: actor.owner ?? '', text } satisfies Note];
      remarks.push(remark(`#${id}`, `${what}; a note has what was left out`));
    }
    return sameJson(todo, before) ? [] : [{ before, after: { ...todo, updatedAt: at } }];
  });
  const ids = new Set(merged.map(changedId));
  const changes = [...transfer.changes.filter((change) => !ids.has(changedId(change))), ...merged];
  const kept = changes.filter((change): change is TodoChange & { after: Todo } => change.after !== undefined);
  const known = new Set(transfer.report.existing);
  return withRemarks(
    {
      ...transfer,
      changes,
      report: { ...transfer.report, updated: [...new Set([...(transfer.report.updated ?? []), ...ids])] },
    },
    {
      changed: [
        ...transfer.remarks.changed.filter(({ id = '' }) => !(known.has(id) && originals.has(id))),
        ...remarks,
        ...dropLinksThatCloseCycles(shared.list, kept),
      ],
    },
  );
}
