import { useEffect, useRef, useState } from 'preact/hooks';
import type { Card, Update } from '../messages.js';

const KEY = new URLSearchParams(location.search).get('key') ?? '';
const RECONNECT_MS = 1000;

export interface Refusal {
  message: string;
  code?: string;
  hint?: string;
  /** For an edit that came too late: the texts as they are now. */
  current?: { subject?: string; description?: string };
}

const address = (path: string): string => `/api/${path}${path.includes('?') ? '&' : '?'}key=${encodeURIComponent(KEY)}`;

/** Rejects with a `Refusal`. With a body, it is a change. */
async function request<T>(path: string, body?: object): Promise<T> {
  const response = await fetch(address(path), body && { method: 'POST', body: JSON.stringify(body) }).catch(
    () => undefined,
  );
  if (!response) throw { message: 'The board cannot be reached, so this may not have been saved.' };
  const value = await response.json();
  if (!response.ok) throw value;
  return value;
}

export interface Live {
  cards: ReadonlyMap<string, Card>;
  name: string;
  problems: string[];
  /** Rises with every change, so that views know to ask again. It is 0 until the list has come. */
  version: number;
  lost?: string;
}

export function useLive(): Live {
  const [live, setLive] = useState<Live>({ cards: new Map(), name: '', problems: [], version: 0 });
  useEffect(() => {
    const connect = (): void => {
      const events = new EventSource(address('events'));
      events.onmessage = ({ data }) => {
        const { isWhole, cards: changed, removed, name, problems }: Update = JSON.parse(data);
        setLive((before) => {
          const cards = new Map(isWhole ? [] : before.cards);
          for (const card of changed) cards.set(card.id, card);
          for (const id of removed) cards.delete(id);
          return { cards, name, problems, version: before.version + 1 };
        });
      };
      events.onerror = async () => {
        events.close();
        const refusal = await fetch(address('plans')).then(
          (reply) => (reply.status === 401 ? reply.json() : undefined),
          () => undefined,
        );
        setLive((before) => ({ ...before, lost: refusal?.message ?? 'The connection is lost. Trying again…' }));
        if (!refusal) setTimeout(connect, RECONNECT_MS);
      };
    };
    connect();
  }, []);
  return live;
}

/** Asks for `path` again with each `version`. The last answer stays meanwhile, so that nothing flickers or loses its place. */
export function useAnswer<T>(path: string | undefined, version: number): { value?: T; refusal?: Refusal } {
  const [answer, setAnswer] = useState<{ value?: T; refusal?: Refusal }>({});
  const turns = useRef({ asked: 0, shown: 0 });
  useEffect(() => {
    const turn = ++turns.current.asked;
    const show = (next: (before: typeof answer) => typeof answer): void => {
      if (turn < turns.current.shown) return;
      turns.current.shown = turn;
      setAnswer(next);
    };
    if (path === undefined) show(() => ({}));
    else
      request<T>(path).then(
        (value) => show(() => ({ value })),
        (refusal) => show((before) => ({ ...before, refusal })),
      );
  }, [path, version]);
  return answer;
}

export interface Action {
  /** Resolves to whether it was done. */
  send(path: string, body: object): Promise<boolean>;
  refusal?: Refusal | undefined;
  /** Sends the refused change again, over another owner's claim. */
  override(): void;
}

/** A change, with its refusal to show beside whatever caused it. */
export function useAction(onDone?: () => void): Action {
  const [refused, setRefused] = useState<{ refusal: Refusal; path: string; body: object }>();
  const isBusy = useRef(false);
  const send: Action['send'] = async (path, body) => {
    if (isBusy.current) return false;
    isBusy.current = true;
    const refusal = await request(path, body).then(
      () => undefined,
      (error: Refusal) => error,
    );
    isBusy.current = false;
    setRefused(refusal && { refusal, path, body });
    if (!refusal) onDone?.();
    return !refusal;
  };
  return {
    send,
    refusal: refused?.refusal,
    override: () => refused && send(refused.path, { ...refused.body, force: true }),
  };
}
