import { userInfo } from 'node:os';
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

export interface Stores {
  todos: TodoStore;
  plans: PlanStore;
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

/** Finds the list for a working directory and opens its stores. It creates nothing. */
export async function openProject(options: ProjectOptions): Promise<Project> {
  const { env, connect, clock } = options;
  const location = locateList(options);
  const url = options.store ?? env.PLANLOOM_STORE;
  if (!url) {
    const todos = fileTodoStore(location.todosDir, { clock });
    const plans = filePlanStore(location.plansDir, { clock });
    return { location, todos, plans, remote: false, advice: undefined, close: async () => {} };
  }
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
