import type { JsonObject } from '@planloom/core';

function orNull(schema: JsonObject): JsonObject {
  return {
    ...schema,
    type: [schema.type, 'null'],
    ...(Array.isArray(schema.enum) && { enum: [...schema.enum, null] }),
  };
}

/**
 * A tool's `inputSchema` as OpenAI's strict mode wants it: every field is required, the optional ones may be `null`,
 * and free-form metadata is a JSON string. The tools take such arguments as they are.
 */
export function strictSchema(schema: JsonObject): JsonObject {
  if (schema.type === 'array') return { ...schema, items: strictSchema(schema.items as JsonObject) };
  if (schema.type !== 'object') return schema;
  if (!schema.properties)
    return { type: 'string', description: ['A JSON object', schema.description].filter(Boolean).join('. ') };
  const required = (schema.required ?? []) as string[];
  const fields = Object.entries(schema.properties as Record<string, JsonObject>).map(
    ([name, field]) => [name, required.includes(name) ? strictSchema(field) : orNull(strictSchema(field))] as const,
  );
  return {
    ...schema,
    properties: Object.fromEntries(fields),
    required: fields.map(([name]) => name),
    additionalProperties: false,
  };
}
