/** How the owner names of a runner, and of the agents that it starts, begin. */
export const RUNNER_PREFIX = 'runner-';
export const AGENT_PREFIX = 'agent-';
