import { basename } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { sameJson, timeToNextLapse } from '@planloom/core/internal';
import { watchList } from '@planloom/storage/internal';
import { errorDetails } from '@planloom/tools';
import { alarmOn } from '@planloom/tools/internal';
import { activeSteps, cardsOf } from './cards.js';
import type { Card, Update } from './messages.js';
import type { BoardOptions } from './serve.js';

/** A burst of changes is read once. */
const SETTLE_MS = 30;
const RETRY_MS = 2000;

export interface LiveList {
  /** Sends the whole list, and then each change. Returns a function that stops it. */
  follow(send: (update: Update) => void): () => void;
  close(): Promise<void>;
}

/** Reads each change once, however many pages are open. */
export async function liveList({ todos, plans, location, notices }: BoardOptions['project']): Promise<LiveList> {
  const name = location.folder ? basename(location.folder) : location.id;
  const followers = new Set<(update: Update) => void>();
  const stop = new AbortController();
  const alarm = await alarmOn(plans, stop.signal);
  const { view, stop: unwatch } = await watchList(todos, alarm.ring);
  let known = new Map<string, Card>();
  let problems: string[] = [];

  const refresh = async (): Promise<number> => {
    const before = known;
    let pause = RETRY_MS;
    try {
      await view.refresh((query) => todos.read(query));
      const list = view.whole();
      known = new Map(cardsOf(list, await activeSteps(list, plans)).map((card) => [card.id, card]));
      problems = [...(notices?.() ?? []), ...list.warnings.slice(0, 3)];
      pause = timeToNextLapse(list, list.now);
    } catch (error) {
      problems = [errorDetails(error).message];
    }
    const cards = [...known.values()].filter((card) => !sameJson(before.get(card.id), card));
    const removed = [...before.keys()].filter((id) => !known.has(id));
    for (const send of followers) send({ isWhole: false, cards, removed, name, problems });
    return pause;
  };

  let pause = await refresh();
  const running = (async () => {
    for (;;) {
      await alarm.sleep(pause);
      if (stop.signal.aborted) return;
      await sleep(SETTLE_MS);
      pause = await refresh();
    }
  })();
  return {
    follow(send) {
      followers.add(send);
      send({ isWhole: true, cards: [...known.values()], removed: [], name, problems });
      return () => followers.delete(send);
    },
    async close() {
      stop.abort();
      await running;
      alarm.stop();
      unwatch();
    },
  };
}
