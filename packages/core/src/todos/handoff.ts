// When a claim ends and the work does not, what its holder had left to do stays with the todo.

import { sameJson } from '../input/json.js';
import { fitsBytes, LIMITS } from '../input/limits.js';
import type { PlanItem } from '../plan/plan.js';
import { openItems } from '../plan/plan-views.js';
import { oneLine, withinBytes } from '../text/safe-text.js';
import { appendNote, notesOf } from './own-fields.js';
import { revise } from './revise.js';
import type { Todo, TodoList } from './todo.js';
import type { TodoChange } from './todo-list.js';

/** A session's plan, and when it was last written. */
export interface HolderPlan {
  items: readonly PlanItem[];
  at: string;
}

/** The session in which the todo's holder keeps its plan. */
export function sessionOfHolder({ status, claim }: Todo): string | undefined {
  return status === 'in_progress' && typeof claim?.session === 'string' ? claim.session : undefined;
}

/** The items of the holder's plan, if it was written since the claim began. An older one is about other work. */
export function planUnderClaim({ claim }: Todo, plan: HolderPlan | undefined): readonly PlanItem[] {
  return plan && Date.parse(plan.at) >= Date.parse(claim?.startedAt ?? '') ? plan.items : [];
}

/** The session whose plan this change would leave behind, if any. */
export function sessionLeftBehind({ before, after }: TodoChange): string | undefined {
  if (!before?.claim || !after || after.status === 'completed') return undefined;
  const goesOn = after.claim && sameJson({ ...after.claim, expiresAt: before.claim.expiresAt }, before.claim);
  return goesOn ? undefined : sessionOfHolder(before);
}

function planNote(items: readonly PlanItem[]): string {
  const lines = (shown: readonly PlanItem[]): string[] =>
    shown.map(({ status, content, blocker }) =>
      oneLine(`[${status}] ${content}${blocker ? ` (blocker: ${blocker})` : ''}`),
    );
  const whole = ['Plan when the claim ended:', ...lines(items)].join('\n');
  if (fitsBytes(whole, LIMITS.noteBytes)) return whole;
  return withinBytes(
    ['Left of the plan when the claim ended:', ...lines(openItems(items))].join('\n'),
    LIMITS.noteBytes,
  );
}

/** Adds the holder's plan as a note, if it was written under the claim that `change` ends. */
export function withHandoff<Change extends TodoChange>(
  change: Change,
  plan: HolderPlan | undefined,
  now: Date,
): Change {
  const { before, after } = change;
  const items = before ? planUnderClaim(before, plan) : [];
  if (!after || items.length === 0 || notesOf(after).length >= LIMITS.notes) return change;
  const holder = { now, owner: before?.claim?.owner };
  return {
    ...change,
    after: revise(after, now, (draft) => appendNote(draft, planNote(items), holder, { type: 'handoff' })),
  };
}

/** The todos that were claimed from `session`, and that nobody has taken over. */
export function heldIn({ todos }: TodoList, session: string): Todo[] {
  return todos.filter((todo) => sessionOfHolder(todo) === session);
}
