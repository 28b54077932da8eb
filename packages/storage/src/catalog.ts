import { PlanloomError } from '@planloom/core';

export interface ListSummary {
  id: string;
  todos: number;
  unfinished: number;
  /** How many plan sessions it has. */
  sessions: number;
  /** When a todo or a plan last changed, in ISO 8601. */
  updatedAt: string;
}

/** All the lists that are kept in one place. */
export interface Catalog {
  lists(): Promise<ListSummary[]>;
  /** Renames a list, plans included. Throws `listInTheWay` if `to` has ever had a todo, or has a session of the same name. */
  move(from: string, to: string): Promise<void>;
}

export function listInTheWay(to: string, what: string): PlanloomError {
  return new PlanloomError('conflict', `The list "${to}" ${what}, so nothing was moved`, {
    hint: 'To join two lists, `export` one and `import` it into the other.',
  });
}
