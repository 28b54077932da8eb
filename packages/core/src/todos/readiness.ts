import { sameJson } from '../input/json.js';
import { byPriority, unmetDependencies } from '../work/work.js';
import type { Family } from './family.js';
import { familyIn } from './family.js';
import type { Blocker } from './own-fields.js';
import { blockerOf, parentOf, statusOf } from './own-fields.js';
import { isTodoId, type Todo, type TodoList } from './todo.js';

/**
 * Returns a function that lists the ids that block a todo. A completed or deleted dependency blocks nothing;
 * a damaged one, or an id that was never assigned, does.
 */
export function blockersIn(list: TodoList): (todo: Todo) => string[] {
  const damaged = new Set(list.damaged);
  return unmetDependencies(list.todos, (id) => isTodoId(id) && Number(id) <= list.highWaterMark && !damaged.has(id));
}

/** A claim counts only while its todo is in progress: another tool may have left one on a finished todo. */
export function claimState(todo: Todo, now: Date): 'none' | 'live' | 'expired' {
  if (!todo.claim || todo.status !== 'in_progress') return 'none';
  return isAvailable(todo, now) ? 'expired' : 'live';
}

/** From when, in milliseconds, nobody is working on `todo`: 0 if it is open, else when its claim runs out, if ever. */
export function availableFrom({ status, claim }: Todo): number | undefined {
  if (status === 'open') return 0;
  return status === 'in_progress' && claim ? Date.parse(claim.expiresAt) : undefined;
}

export function isAvailable(todo: Todo, now: Date): boolean {
  return (availableFrom(todo) ?? Number.POSITIVE_INFINITY) <= now.getTime();
}

/** What an ancestor makes all its parts wait for: its blocker, or its unmet dependencies outside itself. */
export interface Inherited {
  from: string;
  blocker?: Blocker;
  blockedBy: string[];
}

/** How a todo stands and, if it is not ready, why. A finished todo waits for nothing. */
export interface Standing {
  /** `waiting` is for a blocker of its own, `blocked` for other todos. An expired claim counts for nothing here. */
  state: 'ready' | 'in_progress' | 'waiting' | 'blocked' | 'completed' | 'abandoned';
  claim: ReturnType<typeof claimState>;
  /** The dependencies that are not met. */
  blockedBy: string[];
  /** The subtasks that are not finished. */
  subtasks: string[];
  /** Its blocker, while that is in force. */
  blocker?: Blocker;
  /** From the nearest ancestor that holds it back. */
  inherited?: Inherited;
  /** Its parent, unless that was deleted. */
  parent?: string;
  /** Of its subtasks, if it has any. Abandoned ones are left out. */
  progress?: { completed: number; total: number };
}

/** All that readiness reads of a todo, and nothing else. A cache of who is ready needs to follow only these fields. */
export function readinessFields(todo: Todo): Todo {
  const { id, status, claim, priority, dependencies, parent, blocker, blockedUntil } = todo;
  return { id, status, claim, priority, dependencies, parent, blocker, blockedUntil } as Todo;
}

/** Whether two versions of a todo stand alike in every list, apart from the `ignored` fields. */
export function sameReadiness(a: Todo, b: Todo, ignored: readonly (keyof Todo)[] = []): boolean {
  const fields = Object.keys(readinessFields(a)) as (keyof Todo)[];
  return fields.every((field) => ignored.includes(field) || sameJson(a[field], b[field]));
}

/** Whether anything keeps the todo from being started, apart from who is working on it. */
export function isHeldUp({ blockedBy, subtasks, blocker, inherited }: Omit<Standing, 'state'>): boolean {
  return blockedBy.length > 0 || subtasks.length > 0 || blocker !== undefined || inherited !== undefined;
}

export function blockerInForce(todo: Todo, now: Date): Blocker | undefined {
  const blocker = blockerOf(todo);
  return blocker && blocker.until > now.getTime() ? blocker : undefined;
}

/** Returns a function that finds what a todo's ancestors hold it back for. Each ancestor is looked at once. */
function inheritance(
  family: Family,
  damaged: ReadonlySet<unknown>,
  now: Date,
  unmet: (todo: Todo) => string[],
): (todo: Todo) => Inherited | undefined {
  const below = new Map<Todo, Inherited | undefined>();
  return (todo) => {
    const passed: Todo[] = [];
    let found: Inherited | undefined;
    for (let at: Todo | undefined = todo; at && !found; ) {
      const from = parentOf(at);
      const parent = family.parent(at);
      // Nobody can tell what a damaged parent waits for.
      if (from && damaged.has(from)) found = { from, blockedBy: [from] };
      else if (parent && below.has(parent)) found = below.get(parent);
      else if (parent) {
        below.set(parent, undefined);
        passed.push(parent);
        const blocker = blockerInForce(parent, now);
        const blockedBy = unmet(parent).filter((id) => !family.contains(parent.id, id));
        if (blocker || blockedBy.length > 0) found = { from: parent.id, blocker, blockedBy };
      }
      at = parent && passed.at(-1) === parent && parent !== at ? parent : undefined;
    }
    for (const ancestor of passed) below.set(ancestor, found);
    return found;
  };
}

/** As `standingIn`, where `unmet` says which dependencies are not met. */
export function standingWith(
  list: Omit<TodoList, 'highWaterMark'>,
  now: Date,
  unmet: (todo: Todo) => string[],
): (todo: Todo) => Standing {
  const family = familyIn(list.todos);
  const inheritedBy = inheritance(family, new Set(list.damaged), now, unmet);
  return (todo) => {
    const status = statusOf(todo);
    const standing: Standing = { state: 'ready', claim: claimState(todo, now), blockedBy: [], subtasks: [] };
    const [parent, children] = [family.parent(todo), family.children(todo.id)];
    if (parent) standing.parent = parent.id;
    if (children.length > 0) {
      const counted = children.map(statusOf).filter((each) => each !== 'abandoned');
      standing.progress = { completed: counted.filter((each) => each === 'completed').length, total: counted.length };
    }
    if (status === 'completed' || status === 'abandoned') return Object.assign(standing, { state: status });

    standing.blockedBy = unmet(todo);
    standing.subtasks = children.filter((child) => child.status !== 'completed').map(({ id }) => id);
    const [blocker, inherited] = [blockerInForce(todo, now), todo.parent === undefined ? undefined : inheritedBy(todo)];
    if (blocker) standing.blocker = blocker;
    if (inherited) standing.inherited = inherited;
    if (!isAvailable(todo, now)) standing.state = 'in_progress';
    else if (isHeldUp(standing)) standing.state = blocker ? 'waiting' : 'blocked';
    return standing;
  };
}

/** Returns the one function that says whether a todo of `list` is ready, and why not. */
export function standingIn(list: TodoList, now: Date): (todo: Todo) => Standing {
  return standingWith(list, now, blockersIn(list));
}

/** The todos that can be claimed now, best first: by priority, then by id. */
export function readyTodos(list: TodoList, now: Date): Todo[] {
  const standing = standingIn(list, now);
  return byPriority(list.todos.filter((todo) => standing(todo).state === 'ready'));
}
