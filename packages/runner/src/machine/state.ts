// A run is one `State`, and `step` takes it from event to event.
//
// Attempt   One try at one todo, from its claim to its note. It has at most one call to a port under way.
// Work      What an agent changed. It outlives its attempt.
// Queue     The attempts whose work waits to land. The first is being checked.
// Suspect   A quick failure that is not charged until it is known that the agent is not simply broken.
// Pause     A time in which no agent starts.

import type { AttemptEnd } from '@planloom/core/internal';
import type { RunEvent, RunReport } from '../types.js';
import type { Failure, Job, Landing, ListView, Ports, Request, Result, Tip, Work } from './ports.js';

export interface Rules {
  jobs: number;
  maxFailures: number;
  /** The most agent runs. */
  limit: number;
  branch: string;
  watch: boolean;
  force: boolean;
  hasRemote: boolean;
}

export type Phase = 'preparing' | 'working' | 'reviewing' | 'queued' | 'checking' | 'ended';

export interface Attempt {
  id: string;
  phase: Phase;
  startedAt: number;
  /** Once the todo is claimed. */
  job?: Job;
  number: number;
  /** It stands for a claim that a dead run left, and only finds out whether its work had landed. */
  isRecovered?: boolean;
  /** What the attempt before it left, and whether this one goes on from that. */
  kept?: Work | undefined;
  isContinued?: boolean;
  /** When its agent started, and how that ended. */
  agentAt?: number;
  agentFailure?: Failure | undefined;
  isQuickFailure?: boolean;
  words: string;
  work?: Work | undefined;
  /** The commit that is being checked, and the tip that it stands on. */
  tip?: Tip;
  candidate?: Landing | undefined;
  /** Tries at moving the branch that found it in use or its remote away. */
  landingTries: number;
  /** Since when the list has shown that the todo is no longer ours. */
  lostAt?: number | undefined;
  /** Set when it has to end, until its call returns. */
  stopping?: 'gone' | 'interrupted';
  /** How it ended, and the ends that go into the todo's notes. */
  end?: AttemptEnd;
  charges?: readonly AttemptEnd[];
}

/** An attempt whose todo is claimed. */
export type Claimed = Attempt & { job: Job };

export interface Suspect {
  id: string;
  end: AttemptEnd;
  /** The todo has also failed while others worked, so this says nothing about the agent. */
  wasCharged: boolean;
  /** Charging it would park the todo. */
  isLast: boolean;
  status: 'open' | 'due' | 'charging';
}

/** A ready todo that is not started before `at`. */
export type Retry = { id: string; at: number } & (
  | { cause: 'failure' | 'claim_refused' }
  | { cause: 'missing_work'; text: string }
);

export interface State {
  readonly rules: Rules;
  /** The tip is checked and the branch made only once a todo is ready. */
  stage: 'new' | 'recovering' | 'idle' | 'opening' | 'open' | 'over';
  /** The last read, less the todos that were started since. */
  list: ListView;
  listReadAt: number;
  /** How much of the list has to be read again. */
  stale: 'nothing' | 'changes' | 'all';
  isReading: boolean;
  attempts: Attempt[];
  queue: readonly string[];
  retries: readonly Retry[];
  suspects: readonly Suspect[];
  /** `rounds` counts the pauses since an agent last worked. */
  pause?: { until: number; rounds: number } | undefined;
  /** The todos whose work the remote has refused since it last took any. */
  refused: readonly string[];
  agentRuns: number;
  stopped?: RunReport['stopped'];
  /** A failure of the run's own. It starts nothing more, and ends with this error. */
  fault?: { error: unknown };
}

/** `id` names the attempt that a call belongs to. A call without one is the run's. */
export type Call = { [Name in keyof Ports]: { type: Name; id?: string; request: Request<Name> } }[keyof Ports];
export type Effect = Call | { type: 'abort'; id?: string } | { type: 'emit'; event: RunEvent };

export type Reply = {
  [Name in keyof Ports]: { type: 'reply'; call: Call & { type: Name }; result: Result<Name> };
}[keyof Ports];
export type Event =
  Reply | { type: 'fault'; call: Call; error: unknown } | { type: 'timer' | 'list_changed' | 'interrupt' };

/** One step under way: a copy of the state that its handlers change, and the effects so far. */
export interface Turn {
  state: State;
  now: number;
  effects: Effect[];
}

/** For each of these calls, what an attempt does with its result. */
export type Handlers<Names extends keyof Ports> = {
  [Name in Names]: (turn: Turn, attempt: Claimed, result: Result<Name>) => void;
};

export function initialState(rules: Rules): State {
  return {
    rules,
    stage: 'new',
    list: { ready: [], lost: [], othersAreWorking: false, nextLapseMs: Number.POSITIVE_INFINITY, isWhole: false },
    listReadAt: 0,
    stale: 'all',
    isReading: false,
    attempts: [],
    queue: [],
    retries: [],
    suspects: [],
    refused: [],
    agentRuns: 0,
  };
}

export function call<Name extends keyof Ports>(
  turn: Turn,
  type: Name,
  request: Request<Name>,
  attempt?: Attempt,
): void {
  turn.effects.push({ type, request, id: attempt?.id } as Call);
}

export function emit(turn: Turn, event: RunEvent): void {
  turn.effects.push({ type: 'emit', event });
}

export function notify(turn: Turn, text: string): void {
  emit(turn, { type: 'notice', text });
}

export function invalidateList({ state }: Turn, stale: 'changes' | 'all' = 'changes'): void {
  if (state.stale !== 'all') state.stale = stale;
}

export function retryLater({ state }: Turn, retry: Retry): void {
  state.retries = [...state.retries.filter(({ id }) => id !== retry.id), retry];
}
