export { type ErrorCode, isPlanloomError, PlanloomError, quote } from './errors.js';
export { isJsonObject, type JsonObject } from './input/json.js';
export { fitsBytes, LIMITS } from './input/limits.js';
export { checkName } from './input/names.js';
export { parseInput } from './input/parse-input.js';
export { respell } from './input/spelling.js';
export { type JournalEntry, parseJournalEntry } from './journal/journal-entry.js';
export { branchEntry, branchHead, rewindEntry, startEntry, switchEntry, writeEntry } from './journal/next-entry.js';
export { isGeneratedId } from './plan/assign-ids.js';
export {
  emptyPlan,
  PLAN_STATUSES,
  type Plan,
  type PlanItem,
  type PlanStatus,
  planItemSchema,
  planSchema,
  type UsedIds,
} from './plan/plan.js';
export type { PlanChange } from './plan/plan-change.js';
export { type PlanItemInput, type PlanItemPatch, planUpdateSchema, planWriteSchema } from './plan/plan-input.js';
export { actionableItems, openItems, type PlanProgress, planProgress } from './plan/plan-views.js';
export { updatePlan } from './plan/update-plan.js';
export { writePlan } from './plan/write-plan.js';
export { type Actor, checkNotHeld, claimTodo, DEFAULT_LEASE_MS, releaseTodo, renewClaim } from './todos/claims.js';
export { buildTodo, createTodo, type TodoInput, todoInputSchema } from './todos/create-todo.js';
export { parseTodo } from './todos/parse-todo.js';
export { availableFrom, blockersIn, claimState, readyTodos } from './todos/readiness.js';
export {
  type Claim,
  describeIds,
  isTodoId,
  TODO_STATUS_SYNONYMS,
  TODO_STATUSES,
  type Todo,
  type TodoList,
  type TodoStatus,
  todoIdSchema,
  todoNotFound,
} from './todos/todo.js';
export { type TodoPatch, type TodoUpdate, todoPatchSchema, updateTodo } from './todos/update-todo.js';
export { dependencyOrder, describePath, findCycles, longestChain, reachableFrom } from './work/dependency-graph.js';
export { PRIORITIES, type Priority, priorityOf, unmetDependencies, type Work } from './work/work.js';
