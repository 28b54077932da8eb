// For Planloom's own packages. Nothing here is promised: any release may change or remove it.

export { quote } from './errors.js';
export { metadata, nameText } from './input/fields.js';
export { isJsonObject } from './input/json.js';
export { fitsBytes } from './input/limits.js';
export { checkName } from './input/names.js';
export { wordFor } from './input/spelling.js';
export { planItemsSchema } from './plan/plan-input.js';
export { groupBy } from './text/group-by.js';
export { count, excerpt, oneLine, printable } from './text/safe-text.js';
export type { TodoParser } from './todos/bulk-parser.js';
export { bulkParser } from './todos/bulk-parser.js';
export { buildTodo } from './todos/create-todo.js';
export type { Revision } from './todos/decisions.js';
export { decideRepair, nothingReady } from './todos/decisions.js';
export { parseTodos } from './todos/parse-todo.js';
export { availableFrom, standingOf } from './todos/readiness.js';
export { describeIds } from './todos/todo.js';
export type { PlainFields } from './todos/todo-input.js';
export { todoPatchShape } from './todos/todo-input.js';
export { byId, changedId, idTaken, lastId, requireTodo } from './todos/todo-list.js';
export { decideImport } from './transfer/decide-import.js';
export { decidePromote } from './transfer/decide-promote.js';
export type { Transfer, TransferReport } from './transfer/decide-transfer.js';
export type { ImportFormat, ImportItem, ImportSource } from './transfer/import-source.js';
export { describePath, reachableFrom } from './work/dependency-graph.js';
export { byPriority } from './work/work.js';
