// For Planloom's own packages. Nothing here is promised: any release may change or remove it.

export { rejectWork } from './morning/reject.js';
export { readReport } from './morning/report.js';
export { lastRun } from './morning/run-record.js';
export type { Place, WorkDiff } from './morning/work.js';
export { diffOf, mergeStateOf, siteIfAny } from './morning/work.js';
