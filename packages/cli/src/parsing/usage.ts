import { isPlanloomError, PlanloomError, quote } from '@planloom/core';
import { readPriority, readTodoId, type ValueReader } from '@planloom/tools';
import { closest, distance } from 'fastest-levenshtein';

export function usageError(message: string, hint?: string): PlanloomError {
  return new PlanloomError('usage', message, { hint });
}

/** The candidate that `word` is probably a slip for. */
export function suggestion(word: string, candidates: readonly string[]): string | undefined {
  const nearest = candidates.length > 0 ? closest(word, [...candidates]) : undefined;
  return nearest && distance(word, nearest) <= (word.length > 3 ? 2 : 1)
    ? nearest
    : candidates.find((name) => name.startsWith(word));
}

/** Reads a value that was typed on the command line, where a wrong one is wrong usage. */
export function typed<T>(read: ValueReader<T>, value: unknown, label: string): T {
  try {
    return read(value, label);
  } catch (error) {
    throw isPlanloomError(error) ? usageError(error.message) : error;
  }
}

export function optional<T>(read: ValueReader<T>, value: string | undefined, label: string): T | undefined {
  return value === undefined ? undefined : typed(read, value, label);
}

/** Ids as `1 2`, `#1 #2` or `1,2`. */
export function todoIds(values: readonly string[] = [], label = 'id'): string[] {
  return values
    .flatMap((value) => value.split(/,(?=.)/))
    .map((value) => typed(readTodoId, value.replace(/,$/, ''), label));
}

export function priorityFlag(value: string | undefined): ReturnType<typeof readPriority> | undefined {
  return optional(readPriority, value, '--priority');
}

/** `key=value` pairs. Values stay text. */
export function metadataFlag(pairs: readonly string[] = []): Record<string, string> {
  return Object.fromEntries(
    pairs.map((pair) => {
      const at = pair.indexOf('=');
      if (at < 1) throw usageError(`--meta: expected key=value, got ${quote(pair)}`);
      return [pair.slice(0, at), pair.slice(at + 1)];
    }),
  );
}

export function wholeNumber(value: string, label: string, least: number): number {
  if (/^\d{1,15}$/.test(value) && Number(value) >= least) return Number(value);
  throw usageError(`${label}: expected a whole number of ${least} or more, got ${quote(value)}`);
}
