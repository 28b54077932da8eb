import * as z from 'zod/mini';
import { fitsDepth, isJsonObject, type JsonObject } from './json.js';
import { fitsBytes, LIMITS } from './limits.js';

function limit<T>(fits: (value: T) => boolean, most: string): z.core.$ZodCheck<T> {
  return z.refine<T>(fits, { error: `at most ${most}`, abort: true, params: { limit: true } });
}

function fitsCharacters(text: string): boolean {
  const most = LIMITS.textCharacters;
  return text.length <= most || (text.length <= most * 2 && [...text].length <= most);
}

export const shortText: z.ZodMiniString<string> = z
  .string()
  .check(limit(fitsCharacters, `${LIMITS.textCharacters} characters`));

export const requiredText: z.ZodMiniString<string> = shortText.check(
  z.refine((text) => text.trim() !== '', { error: 'text that is not blank' }),
);

/** Text that identifies something. Unlike other text, a model may send it as a number, and "" stands for none. */
export const nameText: z.ZodMiniString<string> = requiredText.clone();

function textOf(bytes: number): z.ZodMiniString<string> {
  return z.string().check(limit((text) => fitsBytes(text, bytes), `${bytes / 1024} KiB`));
}

export const longText: z.ZodMiniString<string> = textOf(LIMITS.descriptionBytes);
export const noteText: z.ZodMiniString<string> = textOf(LIMITS.noteBytes);

export const timeText: z.ZodMiniString<string> = z
  .string()
  .check(z.refine((time) => !Number.isNaN(Date.parse(time)), { error: 'an ISO 8601 time' }));

/** Passes the object through uncopied, which keeps a key such as `__proto__` as plain data. */
export const jsonObject: z.ZodMiniType<JsonObject> = z.custom<JsonObject>(isJsonObject, { error: 'an object' });

export const metadata: z.ZodMiniType<JsonObject> = jsonObject.check(
  limit((value) => fitsDepth(value, LIMITS.metadataDepth), `${LIMITS.metadataDepth} levels`),
  limit((value) => fitsBytes(JSON.stringify(value), LIMITS.metadataBytes), `${LIMITS.metadataBytes / 1024} KiB`),
);

/** An array whose length is checked before its items, so that a huge one is refused at once. */
export function boundedArray<T>(item: z.ZodMiniType<T>, most: number): z.ZodMiniType<T[]> {
  const bounded = z.unknown().check(limit((value) => !Array.isArray(value) || value.length <= most, `${most} items`));
  return z.pipe(bounded, z.array(item));
}

/** A place in a sequence, counted from 1. It is text, as ids are. */
export const ordinal: z.ZodMiniType<string> = z.custom<string>((text) => /^[1-9]\d{0,14}$/.test(String(text)), {
  error: 'a whole number of 1 or more',
});
