import { type JsonObject, PLAN_STATUSES, PRIORITIES, TODO_STATUS_SYNONYMS, TODO_STATUSES } from '@planloom/core';

/** What an argument is. The schema that models see, and what is accepted from them, both follow from it. */
export type Field = {
  description?: string;
  /** Left as sent, for a tool that reads it only for some calls. */
  deferred?: boolean;
} & (
  | { kind: 'text' | 'name' | 'todoId' | 'boolean' | 'json' }
  | { kind: 'word'; values: readonly string[]; synonyms?: Readonly<Record<string, string>> }
  | { kind: 'list'; of: Field }
  | RecordField
);

export interface RecordField {
  kind: 'record';
  fields: Readonly<Record<string, Field>>;
  required?: readonly string[];
  /** Other tools' names for a field, accepted in its place. */
  aliases?: Readonly<Record<string, string>>;
  ignored?: readonly string[];
}

export const PRIORITY: Field = { kind: 'word', values: PRIORITIES };
export const TODO_STATUS: Field = {
  kind: 'word',
  values: TODO_STATUSES,
  synonyms: TODO_STATUS_SYNONYMS,
};
export const PLAN_STATUS: Field = {
  kind: 'word',
  values: PLAN_STATUSES,
  synonyms: { done: 'completed', open: 'pending', cancelled: 'abandoned', canceled: 'abandoned' },
};
export const TODO_ID: Field = { kind: 'todoId' };
export const TODO_ID_ALIASES: RecordField['aliases'] = { taskId: 'id' };

export const PLAN_ITEMS: Field = {
  kind: 'list',
  of: {
    kind: 'record',
    fields: {
      id: { kind: 'name', description: 'Generated if omitted. Keep it when renaming' },
      content: { kind: 'text' },
      status: PLAN_STATUS,
      priority: PRIORITY,
      phase: { kind: 'text', description: 'Group heading' },
      blocker: { kind: 'text', description: 'What a blocked item waits for' },
      dependencies: { kind: 'list', of: { kind: 'name' }, description: 'Ids of items to complete first' },
    },
    aliases: { step: 'content', description: 'content' },
    ignored: ['activeForm'],
  },
};

function shapeOf(field: Field): JsonObject {
  switch (field.kind) {
    case 'boolean':
      return { type: 'boolean' };
    case 'json':
      return { type: 'object' };
    case 'word':
      return { type: 'string', enum: field.values };
    case 'list':
      return { type: 'array', items: jsonSchemaOf(field.of) };
    case 'record':
      return {
        type: 'object',
        properties: Object.fromEntries(
          Object.entries(field.fields).map(([name, inner]) => [name, jsonSchemaOf(inner)]),
        ),
        ...(field.required && { required: field.required }),
      };
    default:
      return { type: 'string' };
  }
}

/** A flat JSON Schema that every model provider takes: no unions, references, constants or `additionalProperties`. */
export function jsonSchemaOf(field: Field): JsonObject {
  return { ...shapeOf(field), ...(field.description && { description: field.description }) };
}
