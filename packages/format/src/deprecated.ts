// Helpers that a release exported. They keep working, but they are no part of what a user needs to learn.

export {
  /** @deprecated */
  count,
  /** @deprecated */
  excerpt,
} from '@planloom/core/internal';
export {
  /** @deprecated */
  claimedReply,
} from './replies/brief.js';
export {
  /** @deprecated */
  actionableReply,
  /** @deprecated */
  planNotes,
  /** @deprecated */
  planTitle,
  /** @deprecated */
  progressReply,
} from './replies/plan-replies.js';
export {
  /** @deprecated */
  createdReply,
  /** @deprecated */
  deletedReply,
  /** @deprecated */
  updatedReply,
  /** @deprecated */
  warningLines,
} from './replies/todo-replies.js';
export {
  /** @deprecated */
  limitLines,
} from './text/line.js';
export {
  /** @deprecated */
  journalLog,
} from './views/journal-log.js';
export {
  /** @deprecated */
  ago,
} from './views/time.js';
export {
  /** @deprecated */
  transferLines,
} from './views/transfer-report.js';
