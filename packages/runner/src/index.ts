export { AGENTS, type AgentName } from './agents/command.js';
export { previewRun } from './preview.js';
export { runTodos } from './run.js';
export type { AttemptReport, RunEvent, RunOptions, RunReport } from './types.js';
