// For Planloom's own packages. Nothing here is promised: any release may change or remove it.

export { inArrivalOrder } from './agent/arrival-order.js';
export type { ValueReader } from './arguments/typed-values.js';
export { readPlanItems, readPlanStatus, readTodoId } from './arguments/typed-values.js';
export { DEFAULT_SESSION, SESSION_ARGUMENT } from './plans/sessions.js';
export { claimWithContext, giveBack } from './todos/claim-todos.js';
export { claimWhenReady } from './todos/claim-when-ready.js';
export { holderPlan } from './todos/commit.js';
export { STATUS_FILTERS } from './todos/read-todos.js';
