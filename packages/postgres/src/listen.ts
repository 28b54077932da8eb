import pg from 'pg';

export const CHANNEL = 'planloom';
const RECONNECT_MS = 1000;

/** Calls `listener` on each notification about `topic`; also when the server is lost, and when it is back. */
export async function listen(config: pg.ClientConfig, topic: string, listener: () => void): Promise<() => void> {
  let current: pg.Client | undefined;
  let timer: NodeJS.Timeout | undefined;
  let stopped = false;

  const connect = async (): Promise<void> => {
    const client = new pg.Client(config);
    const hangUp = (): void => void client.end().catch(() => {});
    client.on('error', hangUp).on('notification', ({ payload }) => payload === topic && listener());
    try {
      await client.connect();
      await client.query(`listen ${CHANNEL}`);
    } catch (error) {
      hangUp();
      throw error;
    }
    current = client.once('end', () => {
      reconnect();
      if (!stopped) listener();
    });
    if (stopped) hangUp();
  };
  const reconnect = (): void => {
    if (!stopped) timer = setTimeout(() => connect().then(() => stopped || listener(), reconnect), RECONNECT_MS);
  };

  await connect();
  return () => {
    stopped = true;
    clearTimeout(timer);
    current?.end().catch(() => {});
  };
}
