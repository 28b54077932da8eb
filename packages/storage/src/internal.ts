// For Planloom's own packages. Nothing here is promised: any release may change or remove it.

export type { Catalog, ListSummary } from './catalog.js';
export { listInTheWay } from './catalog.js';
export { replaceFile, tidyUp } from './files/durable.js';
export { fileCatalog } from './files/file-catalog.js';
export { guarded, storageError, systemCode, unlessMissing } from './files/fs-errors.js';
export type { Lock } from './files/lock.js';
export { fileLock, isLocked, LOCK_FILE, showProgress } from './files/lock.js';
export { utf8 } from './files/read-text.js';
export { parseTodoFile, todoText } from './files/todo-files.js';
export { LiveView } from './local/live-view.js';
export { collectWrites, withBatch } from './local/local-transaction.js';
export { readSnapshot } from './local/read-snapshot.js';
export type { Batch, TodoBackend } from './local/todo-backend.js';
export { isEmptyBatch } from './local/todo-backend.js';
export { watchList } from './local/watch-list.js';
export { ancestors } from './location/ancestors.js';
export { agentDir, projectFolder } from './location/locate-list.js';
export { inMainWorktree } from './location/main-worktree.js';
export { nearestOtherList } from './location/nearby-lists.js';
export { PROJECT_FILE } from './location/project-file.js';
export type { ShareRecord } from './location/share-record.js';
export { isShared, keepLocalListAside, readShareRecord, writeShareRecord } from './location/share-record.js';
export { createListeners } from './memory/listeners.js';
export { createQueue } from './queue.js';
export { checkNotCancelled, LOCK_TIMEOUT_MS, sumOfPruned } from './store.js';
export { LONG_LIST } from './todo-store.js';
