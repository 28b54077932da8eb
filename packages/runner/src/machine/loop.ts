import type { RunEvent } from '../types.js';
import type { Clock, Ports } from './ports.js';
import { nextWake } from './schedule.js';
import type { Call, Event, Rules, State } from './state.js';
import { initialState } from './state.js';
import { step } from './step.js';

export interface World {
  ports: Ports;
  clock: Clock;
  emit(event: RunEvent): void;
}

export interface Loop {
  /** Tells the machine what has happened outside it. The first event starts it. */
  send(event: Event): void;
  /** Resolves to the last state. */
  done: Promise<State>;
}

/** Performs the machine's effects, and feeds it their results. It decides nothing. */
export function createLoop(rules: Rules, { ports, clock, emit }: World): Loop {
  let state = initialState(rules);
  let finish: (last: State) => void;
  const done = new Promise<State>((resolve) => {
    finish = resolve;
  });
  const underWay = new Map<Call, AbortController>();
  let timer: { at: number; stop: AbortController } | undefined;

  const perform = async (call: Call): Promise<void> => {
    const stop = new AbortController();
    underWay.set(call, stop);
    const port = ports[call.type] as (request: Call['request'], signal: AbortSignal) => Promise<unknown>;
    const event = await port(call.request, stop.signal).then(
      (result) => ({ type: 'reply', call, result }) as Event,
      (error: unknown): Event => ({ type: 'fault', call, error }),
    );
    underWay.delete(call);
    send(event);
  };

  const wakeAt = (at: number): void => {
    if (timer?.at === at) return;
    timer?.stop.abort();
    const next = Number.isFinite(at) ? { at, stop: new AbortController() } : undefined;
    timer = next;
    if (!next) return;
    void clock.sleep({ ms: at - clock.now() }, next.stop.signal).then(() => {
      if (timer !== next) return;
      timer = undefined;
      send({ type: 'timer' });
    });
  };

  const send = (event: Event): void => {
    if (state.stage === 'over') return;
    const now = clock.now();
    const next = step(state, event, now);
    state = next.state;
    wakeAt(state.stage === 'over' ? Number.POSITIVE_INFINITY : nextWake(state, now));
    for (const effect of next.effects) {
      if (effect.type === 'emit') queueMicrotask(() => emit(effect.event));
      else if (effect.type !== 'abort') void perform(effect);
      else for (const [call, stop] of underWay) if (call.id === effect.id) stop.abort();
    }
    if (state.stage === 'over') finish(state);
  };

  return { send, done };
}
