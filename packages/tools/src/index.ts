export type { AgentTool, ToolContext, ToolReply } from './agent/agent-tool.js';
export {
  AGENT_TOOLS,
  callTool,
  type ErrorDetails,
  errorDetails,
  errorResult,
  type ToolResult,
} from './agent/agent-tools.js';
export {
  readPlanItems,
  readPlanStatus,
  readPriority,
  readTodoId,
  readTodoStatus,
  type ValueReader,
} from './arguments/typed-values.js';
export { doctor } from './doctor.js';
export { openProject, type Project, type ProjectOptions, resolveOwner, type Stores } from './open-project.js';
export { branchPlan, rewindPlan, switchBranch } from './plans/navigate.js';
export { journaledPlan, type PlanAccess } from './plans/plan-access.js';
export { DEFAULT_SESSION, hostSession, resolveSession, SESSION_ARGUMENT } from './plans/sessions.js';
export { type PlanSubscription, subscribeToPlan } from './plans/subscribe.js';
export { claim, release, renew } from './todos/claim-todos.js';
export { keepLeases, type LeaseKeeper } from './todos/lease-keeper.js';
export { getTodo, listTodos, relationsOf, type TodoFilter, unblockedBy, viewOf } from './todos/read-todos.js';
export { addTodo, type Caller, deleteTodos, editTodos } from './todos/write-todos.js';
export { importTodos } from './transfer/import-todos.js';
export { promotePlan } from './transfer/promote-plan.js';
export type { TransferOptions } from './transfer/transfer.js';
