import type { JsonObject } from '../input/json.js';
import { isJsonObject, sameJson } from '../input/json.js';
import { excerpt } from '../text/safe-text.js';
import type { Note, Todo } from '../todos/todo.js';
import type { TodoChange } from '../todos/todo-list.js';
import type { TodoDiff } from './history-entry.js';

/** Fields that mean something only together, and so are recorded and reverted together. */
const TOGETHER: readonly (readonly string[])[] = [
  ['status', 'claim', 'resolution'],
  ['blocker', 'blockedUntil'],
];

const own = (object: object | undefined, key: string): unknown =>
  object && Object.hasOwn(object, key) ? (object as JsonObject)[key] : undefined;
const keysOf = (...objects: (object | undefined)[]): string[] => [
  ...new Set(objects.flatMap((each) => Object.keys(each ?? {}))),
];
export const groupOf = (field: string): readonly string[] => TOGETHER.find((group) => group.includes(field)) ?? [field];
const isList = (notes: unknown): boolean => notes === undefined || Array.isArray(notes);

function pick(object: object, keys: readonly string[]): JsonObject {
  return Object.fromEntries(keys.map((key) => [key, own(object, key)]).filter(([, value]) => value !== undefined));
}

function differing(a: object | undefined, b: object | undefined): string[] {
  return keysOf(a, b).filter((key) => !sameJson(own(a, key), own(b, key)));
}

/** `notes` less one of each of `others`, counting from the end. */
function without(notes: readonly Note[] = [], others: readonly Note[] = []): Note[] {
  const left = [...notes];
  for (const other of others.toReversed()) {
    const at = left.findLastIndex((note) => sameJson(note, other));
    if (at >= 0) left.splice(at, 1);
  }
  return left;
}

export function diffOf({ before, after }: TodoChange): TodoDiff {
  const { id, subject } = (after ?? before) as Todo;
  const about = { id, title: excerpt(subject, 80) };
  if (!before || !after) return { ...about, ...(before && { before }), ...(after && { after }) };
  const fields = differing(before, after)
    .filter((field) => field !== 'updatedAt')
    .flatMap(groupOf);
  const side = (todo: Todo, other: Todo): Partial<Todo> => {
    const part = pick(todo, fields);
    if (part.metadata) part.metadata = pick(todo.metadata, differing(before.metadata, after.metadata));
    if (part.notes && isList(before.notes) && isList(after.notes)) part.notes = without(todo.notes, other.notes);
    return part;
  };
  return { ...about, before: side(before, after), after: side(after, before) };
}

/** The fields that a diff between two states of a todo is about. */
export function fieldsOf(from: Partial<Todo> | undefined, to: Partial<Todo> | undefined): string[] {
  return [...new Set(keysOf(from, to).flatMap(groupOf))].filter((field) => field !== 'updatedAt');
}

/** A renewal makes no other claim of it. */
function comparable(field: string, value: unknown): unknown {
  return field === 'claim' && isJsonObject(value) ? { ...value, expiresAt: '' } : value;
}

/** Takes `todo` from one side of a diff to the other. A field that is no longer as `from` has it stays, and is named. */
export function applyDiff(todo: Todo, from: Partial<Todo>, to: Partial<Todo>): { todo: Todo; stale: string[] } {
  const hasNoteLists = [todo, from, to].every(({ notes }) => isList(notes));
  const metadataKeys = keysOf(from.metadata, to.metadata);
  const isStale = (field: string): boolean => {
    if (field === 'notes' && hasNoteLists) return without(from.notes, todo.notes).length > 0;
    if (field === 'metadata') return !sameJson(pick(todo.metadata, metadataKeys), from.metadata ?? {});
    return !sameJson(comparable(field, own(todo, field)), comparable(field, own(from, field)));
  };
  const nextValue = (field: string): unknown => {
    if (field === 'metadata') {
      const kept = Object.keys(todo.metadata).filter((key) => !metadataKeys.includes(key));
      return { ...pick(todo.metadata, kept), ...to.metadata };
    }
    if (field !== 'notes' || !hasNoteLists) return own(to, field);
    const notes = without(todo.notes, from.notes);
    for (const note of to.notes ?? [])
      notes.splice(notes.findLastIndex((other) => !(other?.at > note?.at)) + 1, 0, note);
    return notes.length > 0 ? notes : undefined;
  };
  const fields = fieldsOf(from, to);
  const stale = fields.filter(isStale);
  const applied = fields.filter((field) => !stale.flatMap(groupOf).includes(field));
  const next = { ...todo, ...Object.fromEntries(applied.map((field) => [field, nextValue(field)])) };
  return { todo: pick(next, Object.keys(next)) as unknown as Todo, stale };
}
