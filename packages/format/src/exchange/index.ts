// The readers need a Markdown parser, so they have an entry point of their own.
export type { ImportFormat, ImportItem, ImportSource } from '@planloom/core/internal';
export { parseJson } from './parse-json.js';
export { exportJson } from './planloom-json.js';
export { type ImportFile, readImport, readImportFiles } from './read-import.js';
