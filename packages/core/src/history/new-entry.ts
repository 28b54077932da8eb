import type { Actor } from '../todos/claims.js';
import { blockerOf, statusOf } from '../todos/own-fields.js';
import type { ShownStatus, Todo } from '../todos/todo.js';
import type { Decision, TodoChange } from '../todos/todo-list.js';
import { changedId } from '../todos/todo-list.js';
import { diffOf, fieldsOf } from './diff.js';
import type { NewEntry, TodoDiff } from './history-entry.js';

const STATUS_ACTIONS: Record<ShownStatus, string> = {
  open: 'reopen',
  in_progress: 'start',
  completed: 'complete',
  abandoned: 'abandon',
};

/** The word for what matters most in an edit. */
function editAction({ before, after }: TodoChange, diff: TodoDiff): string {
  const [was, is] = [before as Todo, after as Todo];
  const fields = fieldsOf(diff.before, diff.after);
  if (blockerOf(is) && fields.includes('blocker')) return 'block';
  if (fields.includes('status')) return was.claim && is.status === 'open' ? 'release' : STATUS_ACTIONS[statusOf(is)];
  if (fields.includes('blocker')) return 'answer';
  return fields.join() === 'notes' ? 'note' : 'edit';
}

/** The entry for a decision; none if it changes nothing. An undo always has one, so that the next goes further back. */
export function entryFor(
  action: string,
  { changes, undoes }: Decision,
  { owner = '', now }: Actor,
): NewEntry | undefined {
  const real = changes.filter(({ before, after }) => before !== after);
  if (real.length === 0 && undoes === undefined) return undefined;
  const diffs = real.map(diffOf);
  const words = new Set(action === 'edit' ? real.map((change, at) => editAction(change, diffs[at] as TodoDiff)) : []);
  return {
    at: now.toISOString(),
    by: owner,
    action: words.size === 1 ? ([...words][0] as string) : action,
    ids: (real.length > 0 ? real : changes).map(changedId),
    changes: diffs,
    ...(undoes !== undefined && { undoes }),
  };
}
