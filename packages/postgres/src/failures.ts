import { PlanloomError } from '@planloom/core';
import { LOCK_TIMEOUT_MS } from '@planloom/storage/internal';
import pg from 'pg';

/** An error from the driver, as opposed to one from the work that a transaction runs. */
export class DriverError extends Error {
  /** The server's SQLSTATE; absent when the server never answered. */
  readonly state: string | undefined;

  constructor(cause: unknown) {
    const { message, code } = cause as NodeJS.ErrnoException;
    super(message || code, { cause });
    this.state = cause instanceof pg.DatabaseError ? cause.code : undefined;
  }

  /** The connection broke, or the server is starting, stopping or full. */
  get isOutage(): boolean {
    return this.state === undefined
      ? !/SASL|SSL|certificate/i.test(this.message)
      : /^(08|57P0[123]|53300|25P03)/.test(this.state);
  }

  /** The server rolled the transaction back to settle a conflict. */
  get isConflict(): boolean {
    return this.state === '40P01' || this.state === '40001';
  }
}

/** `host:port/database`: what messages call the server, since its URL may hold a password. */
export function serverName(url: string): string {
  try {
    // An unescaped "/", "?" or "#" in a password would push the rest of it into the parts that are shown.
    if (/^[^/]*\/\/[^/?#]*[/?#].*@/s.test(url)) throw new URIError();
    const { host, port, database } = new pg.Client({ connectionString: url });
    return `${host}:${port}/${database}`;
  } catch {
    throw new PlanloomError('usage', 'The PostgreSQL URL cannot be read', {
      hint: 'Percent-encode special characters in the user name and password, or put the password in ~/.pgpass.',
    });
  }
}

export function explain(error: DriverError, server: string, inDoubt: boolean): PlanloomError {
  const outcome = inDoubt ? 'The last write may have been applied: look before you repeat it.' : 'Nothing was changed.';
  if (error.state === '55P03') {
    return new PlanloomError(
      'lock_timeout',
      `Gave up after ${LOCK_TIMEOUT_MS / 1000} s: another client of ${server} holds a lock`,
      { hint: outcome },
    );
  }
  if (error.isOutage) {
    return new PlanloomError('store_unreachable', `Cannot reach PostgreSQL at ${server}: ${error.message}`, {
      hint: `${outcome} Check that the server is running and that the URL is right.`,
    });
  }
  return new PlanloomError('storage_failed', `PostgreSQL at ${server} refused: ${error.message}`, { hint: outcome });
}
