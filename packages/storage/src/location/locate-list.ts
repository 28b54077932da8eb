import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { checkListId, encodeFolder } from './list-id.js';
import { inMainWorktree } from './main-worktree.js';
import { findProjectFile } from './project-file.js';

export interface LocationOptions {
  /** An absolute path. */
  cwd: string;
  env: Readonly<Record<string, string | undefined>>;
  /** A list id that goes before every other source. */
  list?: string;
}

export interface ListLocation {
  id: string;
  /** The folder that the id was derived from; absent for a named list. */
  folder?: string;
  /** The `.planloom.json` that chose the list, if one did. */
  projectFile?: string;
  todosDir: string;
  plansDir: string;
}

export function agentDir({ cwd, env }: LocationOptions): string {
  const configured = env.PI_CODING_AGENT_DIR || '~/.pi/agent';
  if (!/^~($|[/\\])/.test(configured)) return resolve(cwd, configured);
  return join((process.platform === 'win32' ? env.USERPROFILE : env.HOME) || homedir(), configured.slice(1));
}

type Choice = Omit<ListLocation, 'todosDir' | 'plansDir'>;

/** The folder whose list is meant. The runner sets the variable for agents that work in a worktree. */
export function projectFolder({ cwd, env }: LocationOptions): string {
  return resolve(cwd, env.PLANLOOM_PROJECT || '');
}

function chooseList(options: LocationOptions): Choice {
  const { env, list } = options;
  const cwd = projectFolder(options);
  if (list !== undefined) return { id: checkListId(list, '--list') };
  if (env.PI_TODO_LIST_ID) return { id: checkListId(env.PI_TODO_LIST_ID, 'PI_TODO_LIST_ID') };
  const project = findProjectFile(cwd);
  if (project?.list) return { id: project.list, projectFile: project.path };
  const folder = project ? inMainWorktree(dirname(project.path)) : cwd;
  return { id: encodeFolder(folder), folder, ...(project && { projectFile: project.path }) };
}

function place(options: LocationOptions, choice: Choice): ListLocation {
  const base = agentDir(options);
  return { ...choice, todosDir: join(base, 'todos', choice.id), plansDir: join(base, 'plans', choice.id) };
}

/** The first of: `list`, `PI_TODO_LIST_ID`, the nearest `.planloom.json`, the working directory. */
export function locateList(options: LocationOptions): ListLocation {
  return place(options, chooseList(options));
}

/** The list that `folder` has when nothing else chooses one. */
export function ownListOf(options: LocationOptions, folder: string): ListLocation {
  return place(options, { id: encodeFolder(folder), folder });
}
