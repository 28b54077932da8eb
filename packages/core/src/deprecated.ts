// Helpers that a release exported. They keep working, but they are no part of what a user needs to learn.
export {
  /** @deprecated */
  quote,
} from './errors.js';
export {
  /** @deprecated */
  isJsonObject,
} from './input/json.js';
export {
  /** @deprecated */
  fitsBytes,
} from './input/limits.js';
export {
  /** @deprecated */
  checkName,
} from './input/names.js';
export {
  /** @deprecated */
  respell,
} from './input/spelling.js';
export {
  /** @deprecated */
  isGeneratedId,
} from './plan/assign-ids.js';
export {
  /** @deprecated */
  buildTodo,
} from './todos/create-todo.js';
export {
  /** @deprecated */
  availableFrom,
} from './todos/readiness.js';
export {
  /** @deprecated */
  describeIds,
  /** @deprecated */
  TODO_STATUS_SYNONYMS,
  /** @deprecated */
  todoNotFound,
} from './todos/todo.js';
export {
  /** @deprecated */
  describePath,
  /** @deprecated */
  reachableFrom,
} from './work/dependency-graph.js';
