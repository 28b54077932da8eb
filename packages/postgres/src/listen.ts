import { randomUUID } from 'node:crypto';
import type pg from 'pg';
import { firstToConnect } from './connection.js';
import type { Query } from './query.js';
import type { Way } from './strict-client.js';
import { StrictClient } from './strict-client.js';

export const CHANNEL = 'planloom';
const RECONNECT_MS = 1000;
const POLL_MS = 1000;
/** Every write leaves a receipt. */
const LAST_WRITE = 'select count(*), max(at) from planloom_receipts';

/** Calls `listener` whenever something may have been written, until the function that it returns is called. */
function poll(read: Query, listener: () => void): () => void {
  let last: string | undefined;
  let isAsking = false;
  const timer = setInterval(async () => {
    if (isAsking) return;
    isAsking = true;
    const now = await read(LAST_WRITE).then(JSON.stringify, () => 'away');
    if (now !== last) listener();
    [last, isAsking] = [now, false];
  }, POLL_MS);
  return () => clearInterval(timer);
}

/**
 * Calls `listener` on each notification about `topic`; also when the server is lost, and when it is back. A pooler in
 * transaction mode drops notifications in silence, so it polls until one that it sent itself has arrived.
 */
export async function listen(
  ways: readonly Way[],
  read: Query,
  topic: string,
  listener: () => void,
): Promise<() => void> {
  let current: pg.Client | undefined;
  let timer: NodeJS.Timeout | undefined;
  let stopPolling = (): void => {};
  let stopped = false;
  const hangUp = (client?: pg.Client): void => void client?.end().catch(() => {});

  const open = async (way: Way): Promise<pg.Client> => {
    const client = new StrictClient(way).on('error', () => hangUp(client)) as pg.Client;
    try {
      await client.connect();
      await client.query(`listen ${CHANNEL}`);
      return client;
    } catch (error) {
      hangUp(client);
      throw error;
    }
  };
  const connect = async (): Promise<void> => {
    const probe = randomUUID();
    current = await firstToConnect(ways, open);
    if (stopped) return hangUp(current);
    stopPolling = poll(read, () => stopped || listener());
    current.on('notification', ({ payload }) => (payload === probe ? stopPolling() : payload === topic && listener()));
    current.once('end', () => {
      stopPolling();
      reconnect();
      if (!stopped) listener();
    });
    read(`select pg_notify('${CHANNEL}', $1)`, [probe]).catch(() => {});
  };
  const reconnect = (): void => {
    if (!stopped) timer = setTimeout(() => connect().then(() => stopped || listener(), reconnect), RECONNECT_MS);
  };

  await connect();
  return () => {
    stopped = true;
    clearTimeout(timer);
    stopPolling();
    hangUp(current);
  };
}
