/** What a worker writes down. An `-ing` event comes before a write; the others come after it was acknowledged. */
export type WorkerEvent =
  | { event: 'claimed'; id: string; owner: string; at: number; until: number }
  | { event: 'noted'; id: string; key: string }
  | { event: 'added'; id: string; subject: string }
  | { event: 'deleting' | 'deleted'; id: string }
  | { event: 'finishing' | 'finished'; id: string; owner: string; at: number }
  | { event: 'refused'; code: string };
