import type { Todo, TodoPatch } from '@planloom/core';
import { decideEdit, LIMITS, notesOf, PlanloomError } from '@planloom/core';
import { isHolder, requireTodo } from '@planloom/core/internal';
import { commit } from '@planloom/tools/internal';
import { holder, keptRef, whileHeld } from './attempt.js';
import type { Step } from './next-step.js';
import { patiently } from './patiently.js';
import type { Run } from './types.js';
/** Does to the list and the kept work what `nextStep` decided. A todo that is no longer ours is left as it is. */
export async function takeStep(run: Run, todo: Todo, step: Step, work?: string): Promise<void> {
  const { repository, project } = run;
  if (step.work === 'keep' && work) await repository.git(['update-ref', keptRef(run, todo), work]);
  else if (step.work !== 'stays' && (await repository.commitOf(keptRef(run, todo))))
    await repository.git(['update-ref', '-d', keptRef(run, todo)]);
  if (step.todo === 'leave') return;
  const write = (): Promise<unknown> =>
    commit(project.todos, holder(run, todo), {
      action: 'edit',
      load: (transaction) => transaction.take([todo.id]),
      decide(list, actor) {
        const current = requireTodo(list, todo.id);
        const isOurs = isHolder(current, actor);
        // Landed work is completed whoever has let go of the todo since, and a held-back failure is charged after its claim.
        if (!isOurs && (current.status !== 'open' || (todo.claim && step.todo !== 'complete')))
          throw new PlanloomError('not_claimed', 'The claim has ended');
        const note = notesOf(current).length < LIMITS.notes ? step.note : undefined;
        const blocker = step.blocker ?? (step.note && !note ? 'Parked, as it has no room for more notes' : undefined);
        const patch: TodoPatch =
          step.todo === 'complete' ? { status: 'completed', note } : { status: 'open', note, blocker };
        return decideEdit(list, [todo.id], patch, actor);
      },
    });
  await whileHeld(patiently(run, write));
}
