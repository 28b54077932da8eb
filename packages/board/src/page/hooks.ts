// The few ideas that keep the page from doing what was not meant: a draft, one action for each thing, and a list
// that holds still under the person's hands.

import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Refusal } from './server.js';

/** State that outlasts Back, Escape and a reload. `undefined` throws it away. */
export function useDraft<T>(name: string): [T | undefined, (change: (before: T | undefined) => T | undefined) => void] {
  const read = (): T | undefined => JSON.parse(sessionStorage.getItem(name) ?? 'null') ?? undefined;
  const [, redraw] = useState({});
  const set = (change: (before: T | undefined) => T | undefined): void => {
    const next = change(read());
    if (next === undefined) sessionStorage.removeItem(name);
    else sessionStorage.setItem(name, JSON.stringify(next));
    redraw({});
  };
  return [read(), set];
}

/** What is left of a draft once `sent` is saved, as the person may have typed on meanwhile. */
export function unsent(sent: string, now = ''): string | undefined {
  return (now.startsWith(sent) ? now.slice(sent.length).trimStart() : now) || undefined;
}

export interface Action {
  /** Does nothing while the last one is under way. */
  run(work: () => Promise<unknown>): Promise<void>;
  isBusy: boolean;
  refusal: Refusal | undefined;
  refuse(refusal: Refusal | undefined): void;
}

/** The changes to one thing. A refusal goes when `cause` changes, unless that very change is what was refused. */
export function useAction(cause?: unknown): Action {
  const [refused, setRefused] = useState<{ refusal: Refusal; cause: unknown }>();
  const [isBusy, setBusy] = useState(false);
  const now = useRef({ cause, isBusy }).current;
  now.cause = cause;
  const refuse: Action['refuse'] = (refusal) => setRefused(refusal && { refusal, cause: now.cause });
  return {
    isBusy,
    refuse,
    refusal: refused?.cause === cause ? refused?.refusal : undefined,
    async run(work) {
      if (now.isBusy) return;
      now.isBusy = true;
      setBusy(true);
      const refusal = await work().then(
        () => undefined,
        (error: Refusal) => error,
      );
      // After the page has drawn what the write has shown it.
      await new Promise((resolve) => setTimeout(resolve));
      now.isBusy = false;
      setBusy(false);
      refuse(refusal);
    },
  };
}

/**
 * `keys` in the order that they had, and without new ones, while the pointer or a text field's focus is in the element
 * that has `handlers`.
 */
export function useSteady<Key>(keys: readonly Key[]): {
  keys: readonly Key[];
  held: number;
  release(): void;
  handlers: JSX.DOMAttributes<HTMLElement>;
} {
  const [hands, setHands] = useState({ isOver: false, isTyping: false });
  const [, redraw] = useState({});
  const shown = useRef(keys);
  if (!hands.isOver && !hands.isTyping) shown.current = keys;
  const [now, had] = [new Set(keys), new Set(shown.current)];
  const kept = shown.current.filter((key) => now.has(key));
  const set = (change: Partial<typeof hands>): void => setHands((before) => ({ ...before, ...change }));
  // A field that is taken away says nothing of losing the focus.
  useEffect(() => {
    if (hands.isTyping && !document.activeElement?.matches('textarea')) set({ isTyping: false });
    if (kept.length === 0 && hands.isOver) set({ isOver: false });
  });
  return {
    keys: kept,
    held: keys.filter((key) => !had.has(key)).length,
    release() {
      shown.current = keys;
      redraw({});
    },
    handlers: {
      // A finger has left after each tap, so what it has touched holds still until it is released.
      onPointerEnter: () => set({ isOver: true }),
      onPointerLeave: ({ pointerType }) => set({ isOver: pointerType === 'touch' }),
      onFocusIn: ({ target }) => set({ isTyping: (target as Element).matches('textarea') }),
      onFocusOut: () => set({ isTyping: false }),
    },
  };
}

/** A number that changes every `ms`, or never. */
export function useTick(ms: number | undefined): number {
  const [tick, setTick] = useState(0);
  useEffect(() => {
    const timer = ms === undefined ? undefined : setInterval(() => setTick(Date.now()), ms);
    return () => clearInterval(timer);
  }, [ms]);
  return tick;
}
