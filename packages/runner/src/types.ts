import type { AttemptEvent, Todo } from '@planloom/core';
import type { Project } from '@planloom/tools';
import type { AgentName } from './agents/command.js';
import type { Repository } from './git/repository.js';

export interface RunOptions {
  project: Pick<Project, 'todos' | 'plans' | 'location'>;
  /** A folder of the repository. */
  cwd: string;
  /** What every command is started with. It has to lead `planloom` to the list of `project`. */
  env: NodeJS.ProcessEnv;
  /** The command line of Planloom's CLI: Node and its script. */
  cli: readonly [node: string, script: string];
  /** A known agent, or a shell command. `isSetUp` says that pi has the extension already, and `isTrusted` that
   * the person has told Codex or pi to trust this project. */
  agent: ({ name: AgentName; isSetUp?: boolean; isTrusted?: boolean } | { command: string }) & {
    args?: readonly string[];
  };
  /** Only these todos, their subtasks and what they wait for. */
  ids?: readonly string[];
  /** The files that those todos came from. The run names what is not committed near them. */
  planFiles?: readonly string[];
  check?: string;
  setup?: string;
  /** Go on although the check fails before any work. */
  force?: boolean;
  jobs?: number;
  attempts?: number;
  timeoutMs?: number;
  into?: string;
  remote?: string;
  limit?: number;
  watch?: boolean;
  signal?: AbortSignal;
  onEvent?(event: RunEvent): void;
}

export type RunEvent =
  | { type: 'started'; todo: Todo; attempt: number; session: string }
  | { type: 'checking'; todo: Todo }
  | { type: 'ended'; todo: Todo; report: AttemptReport }
  | { type: 'waiting'; todo: Todo; question: string }
  | { type: 'progress'; finished: number; total: number }
  | { type: 'notice'; text: string };

export interface AttemptReport {
  id: string;
  attempt: number;
  outcome: AttemptEvent['outcome'];
  log?: string;
  commit?: string;
}

export interface RunReport {
  branch: string;
  /** The ids that this run completed; then, of those in scope, the ones with a blocker, and all other unfinished ones. */
  completed: string[];
  waiting: string[];
  remaining: string[];
  attempts: AttemptReport[];
  stopped?: 'interrupted' | 'limit' | 'outage' | 'check_failed';
}

type WithDefaults = 'jobs' | 'attempts' | 'timeoutMs' | 'into' | 'onEvent';

/** What all parts of one run share. */
export interface Run extends Omit<RunOptions, WithDefaults>, Required<Pick<RunOptions, WithDefaults>> {
  repository: Repository;
  /** The same for each run into this branch of this clone, so that the next knows what this one left. */
  key: string;
  owner: string;
  /** The owners of earlier runs that did not end in good order, and may have left claims. */
  formerOwners: readonly string[];
  /** The project's folder, from the top of the repository. */
  prefix: string;
  /** The namespace of its refs. */
  refs: string;
  /** For its checkouts, and its own `planloom` command. */
  folder: string;
}
