// An agent that a runner has assigned a todo may read, note, ask and create. Ending work is the runner's job.

import { isPlanloomError, PlanloomError } from '../errors.js';
import { isJsonObject, sameJson } from '../input/json.js';
import type { Actor } from '../todos/claims.js';
import { notesOf, setBlocker, statusOf } from '../todos/own-fields.js';
import { blockerInForce } from '../todos/readiness.js';
import { revise } from '../todos/revise.js';
import type { Todo } from '../todos/todo.js';
import type { Decision, TodoChange } from '../todos/todo-list.js';
import { eventOf } from './events.js';

/** A todo that agents made this many levels deep is still run. A deeper one waits for a person. */
export const MAX_GENERATIONS = 3;

/** 0 for a todo that a person asked for, 1 for one that its agent made, and so on. */
export function generationOf(todo: Todo | undefined): number {
  const stamp = todo?.metadata.agentMade;
  return isJsonObject(stamp) && typeof stamp.generation === 'number' ? stamp.generation : 0;
}

/** The todo's text, if a person wrote it: no agent made the todo, and none may reword one that a person made. */
export function personsText(todo: Todo): string {
  return generationOf(todo) > 0 ? '' : `${todo.subject}\n${todo.description}`;
}

export function notForAgents(assigned: string, deed: string): PlanloomError {
  return new PlanloomError(
    'usage',
    `You cannot ${deed} here: the runner holds todo #${assigned} for you, and completes it once your work has passed its check`,
    { hint: 'Just end when the work is done. You can still add notes, blockers and todos.' },
  );
}

function forbiddenDeed({ before, after }: TodoChange, { assigned, now }: Actor): string | undefined {
  if (!after) return 'delete a todo';
  const [had, has] = [before ? notesOf(before) : [], notesOf(after)];
  if (has.slice(had.length).some(eventOf)) return "write a note in Planloom's name";
  if (!before) return undefined;
  if (!sameJson(before.claim, after.claim) && after.claim) return 'claim a todo';
  if (statusOf(before) !== statusOf(after) || !sameJson(before.claim, after.claim)) return 'change a status';
  if (!sameJson(had, has.slice(0, had.length))) return 'take a note away';
  if (!sameJson(before.metadata.agentMade, after.metadata.agentMade)) return 'change who made a todo';
  if (personsText(before) !== personsText(after)) return 'reword what a person asked for';
  const [blocker, next] = [blockerInForce(before, now), blockerInForce(after, now)];
  const asksAnew = before.id === assigned && next?.until === Number.POSITIVE_INFINITY;
  return blocker && !sameJson(blocker, next) && !asksAnew ? 'lift or replace a blocker' : undefined;
}

function stamped(todo: Todo, during: string, generation: number, now: Date): Todo {
  return revise(todo, now, (draft) => {
    draft.metadata.agentMade = { during, generation };
    if (generation > MAX_GENERATIONS && draft.status !== 'completed')
      setBlocker(
        draft,
        `Parked, as it comes after ${MAX_GENERATIONS} generations of todos that agents made. Is it needed?`,
      );
  });
}

/** Runs `decide` for an assigned agent: refuses what it may not do, and marks the todos that it makes. `own` is its todo. */
export function decideAsAssigned<D extends Decision>(
  decide: (actor: Actor) => D,
  actor: Actor & { assigned: string },
  own: Todo | undefined,
): D {
  let decision: D;
  try {
    decision = decide({ ...actor, force: false });
  } catch (error) {
    const isAboutClaims = (['claimed', 'not_claimed', 'nothing_ready'] as const).some((code) =>
      isPlanloomError(error, code),
    );
    throw isAboutClaims ? notForAgents(actor.assigned, 'claim, end or delete a todo') : error;
  }
  const changes = decision.changes.map((change) => {
    const deed = forbiddenDeed(change, actor);
    if (deed) throw notForAgents(actor.assigned, deed);
    const { before, after } = change as TodoChange & { after: Todo };
    return before ? change : { ...change, after: stamped(after, actor.assigned, generationOf(own) + 1, actor.now) };
  });
  return { ...decision, changes };
}
