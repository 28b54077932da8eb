import { userInfo } from 'node:os';
import { dirname } from 'node:path';
import { PlanloomError } from '@planloom/core';
import {
  filePlanStore,
  fileTodoStore,
  type ListLocation,
  type LocationOptions,
  locateList,
  type PlanStore,
  type TodoStore,
} from '@planloom/storage';
import type { Catalog } from '@planloom/storage/internal';
import { fileCatalog, nearestOtherList } from '@planloom/storage/internal';

export interface Stores {
  todos: TodoStore;
  plans: PlanStore;
  /** The other lists that are kept in the same place. */
  catalog?: Catalog;
  /** What the writer should know about the writes so far. Each notice is given once. */
  notices?(): string[];
  close(): Promise<void>;
}

export interface Project extends Stores {
  location: ListLocation;
  /** Whether the stores are in a database rather than in `location`'s folders. */
  remote: boolean;
  /** Advice on how the list was chosen, for the host to show once. */
  advice: string | undefined;
}

export interface ProjectOptions extends LocationOptions {
  /** A `postgres://` URL; by default `PLANLOOM_STORE`, else files. */
  store?: string;
  /** Opens a database. It is called only for a URL, so it can load its driver then. */
  connect?: (url: string, list: string) => Promise<Stores>;
  clock?: () => Date;
}

/** A list that is named after a sub-folder or a worktree was rarely meant to be a list of its own. */
function secondListNotices(options: LocationOptions, location: ListLocation): string[] {
  try {
    const other = location.folder && !location.projectFile && nearestOtherList(options, location);
    if (!other) return [];
    return [
      `This started a new list for ${location.folder}, apart from the todos of ${other.folder}. To have one list, run \`planloom init\` in ${other.folder} and commit the file.`,
    ];
  } catch {
    // The write has happened, and a folder that cannot be searched must not make it look failed.
    return [];
  }
}

function openFiles(options: ProjectOptions, location: ListLocation): Stores {
  const { todosDir, plansDir } = location;
  const notices: string[] = [];
  const onCreate = (): void => void notices.push(...secondListNotices(options, location));
  return {
    todos: fileTodoStore(todosDir, { clock: options.clock, onCreate }),
    plans: filePlanStore(plansDir, { clock: options.clock }),
    catalog: fileCatalog(dirname(todosDir), dirname(plansDir)),
    notices: () => notices.splice(0),
    close: async () => {},
  };
}

/** Finds the list for a working directory and opens its stores. It creates nothing. */
export async function openProject(options: ProjectOptions): Promise<Project> {
  const { env, connect } = options;
  const location = locateList(options);
  const url = options.store ?? env.PLANLOOM_STORE;
  if (!url) return { ...openFiles(options, location), location, remote: false, advice: undefined };
  if (!/^postgres(ql)?:\/\//.test(url) || !connect) {
    // The value is not repeated, since it may hold a password.
    throw new PlanloomError(
      'usage',
      `${options.store ? '--store' : 'PLANLOOM_STORE'} is not a store that can be opened here`,
      {
        hint: 'Give a URL such as postgres://user@host/database, or leave it unset to use files.',
      },
    );
  }
  const advice =
    location.folder &&
    `The list "${location.id}" is named after a path, and paths differ between machines. Name it with \`planloom init <name>\` or PI_TODO_LIST_ID.`;
  return { ...(await connect(url, location.id)), location, remote: true, advice };
}

/** Who claims todos: the first of `given`, `PLANLOOM_OWNER`, the host's session, and the login name. */
export function resolveOwner(given: string | undefined, env: LocationOptions['env'], session?: string): string {
  const owner = given || env.PLANLOOM_OWNER || session || env.LOGNAME || env.USER || env.USERNAME;
  try {
    return owner || userInfo().username;
  } catch {
    // A container can run under a user id that has no name.
    return `uid-${process.getuid?.()}`;
  }
}
