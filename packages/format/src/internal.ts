// For Planloom's own packages. Nothing here is promised: any release may change or remove it.

export { actionableReply, planNotes, planTitle, progressReply } from './replies/plan-replies.js';
export { claimedReply, createdReply, deletedReply, updatedReply, warningLines } from './replies/todo-replies.js';
export { limitLines } from './text/line.js';
export { journalLog } from './views/journal-log.js';
export { ago } from './views/time.js';
export { viewIn } from './views/todo-rows.js';
export { transferLines } from './views/transfer-report.js';
