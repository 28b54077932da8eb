export { AGENTS, type AgentName } from './agents.js';
export { previewRun } from './preview.js';
export { runTodos } from './run.js';
export type { AttemptReport, RunEvent, RunOptions, RunReport } from './types.js';
