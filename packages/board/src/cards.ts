import { notesOf, priorityOf, standingIn } from '@planloom/core';
import { sessionOfHolder, whyHeldUp, withinBytes } from '@planloom/core/internal';
import type { PlanStore, TodoSnapshot } from '@planloom/storage';
import { planOfHolder } from '@planloom/tools/internal';
import type { Card } from './messages.js';

/** The active step of each holder's plan, by todo. */
export async function activeSteps({ todos }: TodoSnapshot, plans: PlanStore): Promise<Map<string, string | undefined>> {
  const steps = new Map<string, string | undefined>();
  for (const todo of todos.filter(sessionOfHolder)) {
    const plan = await planOfHolder(plans, todo);
    steps.set(todo.id, plan?.find(({ status }) => status === 'in_progress')?.content);
  }
  return steps;
}

export function cardsOf(list: TodoSnapshot, steps: ReadonlyMap<string, string | undefined>): Card[] {
  const standingOf = standingIn(list, list.now);
  return list.todos.map((todo) => {
    const { id, subject, dependencies, updatedAt, claim } = todo;
    const standing = standingOf(todo);
    const { state, parent, progress, blocker } = standing;
    const card: Card = { id, subject, dependencies, updatedAt, state, parent, progress, priority: priorityOf(todo) };
    card.why = whyHeldUp({ ...standing, blocker: undefined });
    if (blocker) {
      const context = withinBytes(notesOf(todo).at(-1)?.text ?? todo.description, 600);
      card.question = {
        text: blocker.text,
        until: Number.isFinite(blocker.until) ? todo.blockedUntil : undefined,
        context,
      };
    }
    if (claim && standing.claim === 'live') card.holder = { owner: claim.owner, step: steps.get(id) };
    return card;
  });
}
