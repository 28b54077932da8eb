// For Planloom's own packages. Nothing here is promised: any release may change or remove it.

export type { Catalog, ListSummary } from './catalog.js';
export { listInTheWay } from './catalog.js';
export { pruneLogs } from './files/attempt-logs.js';
export { fileCatalog } from './files/file-catalog.js';
export { guarded } from './files/fs-errors.js';
export { ancestors } from './location/ancestors.js';
export { agentDir } from './location/locate-list.js';
export { nearestOtherList } from './location/nearby-lists.js';
export { createQueue } from './queue.js';
export { checkNotCancelled, LOCK_TIMEOUT_MS } from './store.js';
