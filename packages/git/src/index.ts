export type { GitOptions } from './connection.js';
export { type GitTodoStore, gitTodoStore } from './git-todo-store.js';
