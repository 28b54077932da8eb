// What `@planloom/tools` needs of this package in a browser. Like `internal.ts`, it is not promised.
export { memoryPlanStore } from './memory/memory-plan-store.js';
export { memoryTodoStore } from './memory/memory-todo-store.js';
export { createQueue } from './queue.js';
export { checkNotCancelled } from './store.js';
export { withDefaults } from './with-defaults.js';
