import type { JournalEntry } from '@planloom/core';
import type { Store, Wait } from './store.js';

/** A session's entries, newest first, read only as far as the caller goes. */
export type History = (onDamage?: (warning: string) => void) => AsyncIterable<JournalEntry>;

/** Decides what follows `last`: the next entry, or `undefined` to write nothing. It may be run again. */
export type NextEntry = (last: JournalEntry, history: History, now: Date) => Promise<JournalEntry | undefined>;

export interface SessionInfo {
  name: string;
  /** ISO 8601. */
  updatedAt: string;
}

/** The journals of one list's sessions. Values that go in or come out share no objects with the store. */
export interface PlanStore extends Store {
  /**
   * The newest entry, or entry 0 for a session that has none. Sees every write acknowledged before the call, takes
   * no lock, creates nothing, and costs the same however long the history is.
   */
  last(session: string): Promise<JournalEntry>;
  /** Damaged entries are passed over and reported to the history's `onDamage`. */
  history(session: string): History;
  /** Appends durably what `next` decides, with no other writer in between. Resolves to the newest entry. */
  append(session: string, next: NextEntry, wait?: Wait): Promise<JournalEntry>;
  /** The sessions that have entries, the last one written first. */
  sessions(): Promise<SessionInfo[]>;
}
