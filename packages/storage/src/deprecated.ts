// Helpers that a release exported. They keep working, but they are no part of what a user needs to learn.
export {
  /** @deprecated */
  nearestOtherList,
} from './location/nearby-lists.js';
export {
  /** @deprecated */
  createQueue,
  /** @deprecated */
  type Queue,
} from './queue.js';
export {
  /** @deprecated */
  LOCK_TIMEOUT_MS,
} from './store.js';
