import {
  branchEntry,
  branchHead,
  type JournalEntry,
  PlanloomError,
  rewindEntry,
  startEntry,
  switchEntry,
} from '@planloom/core';
import { count } from '@planloom/core/internal';
import type { History, PlanStore } from '@planloom/storage';

const LOG_HINT = '`planloom plan log` shows the entries.';

function missingEntry(seq: number): PlanloomError {
  return new PlanloomError('damaged', `Entry ${seq} of the journal was pruned, or is damaged`, {
    hint: 'Run `planloom doctor`, or rewind --to another entry.',
  });
}

/** Goes to entry `seq`, then `steps` parents further. One pass is enough, as a parent is older than its child. */
async function walkBack(history: History, seq: number, steps = 0): Promise<JournalEntry> {
  let [wanted, taken] = [seq, 0];
  for await (const entry of wanted === 0 ? [] : history()) {
    if (entry.seq > wanted) continue;
    if (entry.seq < wanted) break;
    if (taken === steps) return entry;
    wanted = entry.parent;
    taken++;
  }
  if (wanted !== 0) throw missingEntry(wanted);
  if (taken === steps) return startEntry();
  const message = taken === 0 ? 'There is nothing to rewind' : `This branch goes back only ${count(taken, 'step')}`;
  throw new PlanloomError('no_history', message, { hint: LOG_HINT });
}

/** Moves the selected branch back by `steps` writes, or to the plan that entry `to` holds, on whichever branch. */
export async function rewindPlan(
  store: PlanStore,
  session: string,
  target: { steps: number } | { to: number } = { steps: 1 },
): Promise<JournalEntry> {
  const [name, value, least] = 'to' in target ? ['entry', target.to, 0] : ['steps', target.steps, 1];
  if (!Number.isSafeInteger(value) || value < least) {
    throw new PlanloomError('invalid_input', `${name}: expected a whole number of ${least} or more`);
  }
  return store.append(session, async (last, history, now) => {
    if ('steps' in target) return rewindEntry(last, await walkBack(history, last.head, value), now);
    if (value > last.seq) throw new PlanloomError('not_found', `There is no entry ${value}`, { hint: LOG_HINT });
    const entry = await walkBack(history, value);
    return entry.head === last.head ? undefined : rewindEntry(last, entry, now);
  });
}

/** Forks a branch at the current plan and selects it. */
export function branchPlan(store: PlanStore, session: string, name: string): Promise<JournalEntry> {
  return store.append(session, async (last, _history, now) => branchEntry(last, name, now));
}

export function switchBranch(store: PlanStore, session: string, name: string): Promise<JournalEntry> {
  return store.append(session, async (last, history, now) =>
    name === last.branch ? undefined : switchEntry(last, name, await walkBack(history, branchHead(last, name)), now),
  );
}
