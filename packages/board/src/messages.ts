// What the server sends to the page.
import type { HistoryEntry, Note, PlanItem, Priority, Standing, Todo } from '@planloom/core';
import type { TodoGraph } from '@planloom/format';

/** As much of a todo as every view needs. */
export interface Card
  extends Pick<Todo, 'id' | 'subject' | 'dependencies' | 'updatedAt'>,
    Pick<Standing, 'state' | 'parent' | 'progress'> {
  priority: Priority;
  /** Why other todos hold it up. */
  why?: string;
  question?: { text: string; until?: string; context: string };
  holder?: { owner: string; step?: string };
}

/** The first has every card, and each later one only what changed. */
export interface Update {
  isWhole: boolean;
  cards: Card[];
  removed: string[];
  name: string;
  problems: string[];
}

export interface HistoryRow extends Pick<HistoryEntry, 'seq' | 'at' | 'by'> {
  deed: string;
  id?: string;
  title: string;
  details: string[];
}

export interface Detail {
  todo: Todo;
  notes: Note[];
  plan: Phase[];
  history: HistoryRow[];
  logs: { name: string; at: string; bytes: number }[];
}

export interface Activity {
  rows: HistoryRow[];
  hasMore: boolean;
  /** Oldest first. */
  series: { at: number; open: number; finished: number }[];
}

export type Phase = [heading: string | undefined, items: PlanItem[]];

export interface SessionPlan {
  name: string;
  isSubagent: boolean;
  updatedAt: string;
  completed: number;
  total: number;
  phases: Phase[];
}

export interface Graph extends TodoGraph {
  /** The todo whose neighbourhood this is, when it is not the whole list. */
  around?: string;
}
