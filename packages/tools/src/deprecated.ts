// Helpers that a release exported. They keep working, but they are no part of what a user needs to learn.
export {
  /** @deprecated */
  readPlanItems,
  /** @deprecated */
  readPlanStatus,
  /** @deprecated */
  readPriority,
  /** @deprecated */
  readTodoId,
  /** @deprecated */
  readTodoStatus,
  /** @deprecated */
  type ValueReader,
} from './arguments/typed-values.js';
export {
  /** @deprecated */
  DEFAULT_SESSION,
  /** @deprecated */
  SESSION_ARGUMENT,
} from './plans/sessions.js';
export {
  /** @deprecated */
  relationsOf,
  /** @deprecated */
  unblockedBy,
  /** @deprecated */
  viewOf,
} from './todos/relations.js';
