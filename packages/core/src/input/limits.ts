/** Limits on what comes in. Stored data past them still opens. */
export const LIMITS: {
  readonly planItems: number;
  /** Unicode characters in a plan item's id, content, phase or blocker, a subject, or an owner. */
  readonly textCharacters: number;
  readonly descriptionBytes: number;
  readonly noteBytes: number;
  /** Notes on one todo. */
  readonly notes: number;
  readonly metadataBytes: number;
  readonly metadataDepth: number;
  readonly dependencies: number;
  readonly argumentBytes: number;
  readonly importBytes: number;
} = {
  planItems: 5000,
  textCharacters: 4000,
  descriptionBytes: 256 * 1024,
  noteBytes: 16 * 1024,
  notes: 1000,
  metadataBytes: 64 * 1024,
  metadataDepth: 32,
  dependencies: 1000,
  argumentBytes: 16 * 1024 * 1024,
  importBytes: 256 * 1024 * 1024,
};

/** Whether `text` takes at most `limit` bytes as UTF-8. Only borderline text is encoded. */
export function fitsBytes(text: string, limit: number): boolean {
  return text.length * 3 <= limit || (text.length <= limit && new TextEncoder().encode(text).length <= limit);
}
