// Turns what models really send into what they meant, by the field's expected type: text that looks like JSON
// stays text. A value with no single meaning passes through unchanged, for the schema to refuse.
import { isJsonObject, type JsonObject, LIMITS, PlanloomError, quote, respell } from '@planloom/core';
import type { Field, RecordField } from './field.js';

/** Keys that are refused, and the fields that were probably meant. */
const MISTAKES: Readonly<Record<string, readonly string[]>> = {
  dependencies: ['addDependencies'],
  adddependencies: ['dependencies'],
  blockedby: ['dependencies', 'addDependencies'],
  addblockedby: ['addDependencies'],
  dependson: ['dependencies', 'addDependencies'],
  title: ['subject', 'content'],
  content: ['subject'],
  subject: ['content'],
  text: ['content', 'subject'],
  task: ['content', 'subject'],
  todoid: ['id'],
  taskid: ['id'],
  items: ['todos'],
  plan: ['todos'],
  tasks: ['todos'],
};

function own<T>(table: Readonly<Record<string, T>> | undefined, key: string): T | undefined {
  return table && Object.hasOwn(table, key) ? table[key] : undefined;
}

function unknownKey(record: RecordField, key: string, path: string): PlanloomError {
  const names = Object.keys(record.fields);
  const plain = key.toLowerCase().replace(/[^a-z]/g, '');
  const meant = names.find((name) => name.toLowerCase() === plain || own(MISTAKES, plain)?.includes(name));
  const advice = meant ? `use "${meant}"` : `expected ${names.join(', ')}`;
  return new PlanloomError('invalid_input', `${path && `${path}: `}unknown field ${quote(key)}; ${advice}`);
}

function fromJsonString(value: unknown, path: string): unknown {
  if (typeof value !== 'string' || !/^\s*[[{]/.test(value)) return value;
  try {
    return JSON.parse(value);
  } catch {
    throw new PlanloomError(
      'invalid_input',
      `${path || 'arguments'}: expected JSON, got the string ${quote(value)}, which does not parse`,
    );
  }
}

function coerceRecord(record: RecordField, value: JsonObject, path: string): JsonObject {
  const result: JsonObject = {};
  for (const [key, given] of Object.entries(value)) {
    if (record.ignored?.includes(key) || given === undefined) continue;
    const name = own(record.aliases, key) ?? key;
    const field = own(record.fields, name);
    if (!field) throw unknownKey(record, key, path);
    // Only text can be empty on purpose.
    if (given === null || (given === '' && field.kind !== 'text')) continue;

    const where = path ? `${path}.${name}` : name;
    const coerced = field.deferred ? given : coerce(field, given, where);
    if (name in result && result[name] !== coerced) {
      const keys = Object.keys(value).filter((other) => (own(record.aliases, other) ?? other) === name);
      throw new PlanloomError(
        'invalid_input',
        `${where}: given as both ${keys.map(quote).join(' and ')}; use "${name}" alone`,
      );
    }
    result[name] = coerced;
  }
  return result;
}

export function coerce(field: Field, value: unknown, path = ''): unknown {
  switch (field.kind) {
    case 'text':
      return value;
    case 'name':
      return typeof value === 'number' ? String(value) : value;
    case 'todoId':
      return (typeof value === 'object' ? undefined : /^\s*#?0*([1-9]\d*)\s*$/.exec(String(value))?.[1]) ?? value;
    case 'boolean':
      return (
        (typeof value === 'string' ? own({ true: true, false: false }, value.trim().toLowerCase()) : undefined) ?? value
      );
    case 'word':
      return respell(value, field.values, field.synonyms);
    case 'json':
      return fromJsonString(value, path);
    case 'list': {
      const parsed = fromJsonString(value, path);
      const items: unknown[] = Array.isArray(parsed) ? parsed : [parsed];
      return items.length > LIMITS.planItems
        ? items
        : items.map((item, at) => coerce(field.of, item, `${path}[${at}]`));
    }
    case 'record': {
      const parsed = fromJsonString(value, path);
      return isJsonObject(parsed) ? coerceRecord(field, parsed, path) : parsed;
    }
  }
}
