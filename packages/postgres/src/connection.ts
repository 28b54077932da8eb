import fs from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { ConnectionOptions } from 'node:tls';
import { PlanloomError } from '@planloom/core';
import { quote } from '@planloom/core/internal';
import pg from 'pg';
import { DriverError } from './failures.js';

export interface Connection {
  /** `host:port/database`: what messages call the server, since its URL may hold a password. */
  server: string;
  /** The ways to connect that `sslmode` allows, in the order to try them. */
  ways: pg.ClientConfig[];
}

/** Whether each mode tries TLS, and in which order. `no-verify` is the driver's own word for `require`. */
const USES_TLS: Readonly<Record<string, readonly boolean[]>> = {
  disable: [false],
  allow: [false, true],
  prefer: [true, false],
  require: [true],
  'no-verify': [true],
  'verify-ca': [true],
  'verify-full': [true],
};
const DEFAULT_FILES = { sslrootcert: 'root.crt', sslcert: 'postgresql.crt', sslkey: 'postgresql.key' };
const TLS_SETTINGS = ['ssl', 'sslmode', 'sslpassword', 'uselibpqcompat', ...Object.keys(DEFAULT_FILES)];

function unreadableUrl(): PlanloomError {
  return new PlanloomError('usage', 'The PostgreSQL URL cannot be read', {
    hint: 'Start its options with "?" and join them with "&". Percent-encode special characters in the user name and password, or put the password in ~/.pgpass.',
  });
}

function readPem(name: keyof typeof DEFAULT_FILES, given: string | undefined): string | undefined {
  const path = given ?? join(homedir(), '.postgresql', DEFAULT_FILES[name]);
  if (given === 'system' || (!given && !fs.existsSync(path))) return undefined;
  try {
    return fs.readFileSync(path, 'utf8');
  } catch (error) {
    throw new PlanloomError('usage', `Cannot read the ${name} file ${path}: ${(error as NodeJS.ErrnoException).code}`, {
      hint: `Correct ${name} in the URL, or PG${name.toUpperCase()}.`,
    });
  }
}

/** As for psql: a root certificate makes any mode check the chain, and only `verify-full` checks the host's name. */
function tlsOptions(mode: string, setting: (name: string) => string | undefined): ConnectionOptions {
  const ca = mode === 'no-verify' ? undefined : readPem('sslrootcert', setting('sslrootcert'));
  return {
    ca,
    cert: readPem('sslcert', setting('sslcert')),
    key: readPem('sslkey', setting('sslkey')),
    passphrase: setting('sslpassword'),
    rejectUnauthorized: ca !== undefined || mode.startsWith('verify'),
    ...(mode !== 'verify-full' && { checkServerIdentity: () => undefined }),
  };
}

/** Reads a URL. The driver's own reading of `sslmode` differs from psql's, so those settings are taken out of its hands. */
export function readConnection(url: string): Connection {
  // An unescaped "/", "?" or "#" in a password would push the rest of it into the parts that are shown.
  if (/^[^/]*\/\/[^/?#]*[/?#].*@/s.test(url)) throw unreadableUrl();
  const [base = '', ...query] = url.split('?');
  const parameters = new URLSearchParams(query.join('?'));
  const shown = [
    base.replace(/^.*@/s, ''),
    ...[...parameters].flatMap(([name, value]) => (name.endsWith('password') ? [] : [value])),
  ];
  if (shown.some((part) => /(password|pwd)\s*(=|%3D)/i.test(part))) throw unreadableUrl();

  const given = new Map(TLS_SETTINGS.map((name) => [name, parameters.get(name)]));
  for (const name of TLS_SETTINGS) parameters.delete(name);
  const setting = (name: string): string | undefined =>
    given.get(name) || process.env[`PG${name.toUpperCase()}`] || undefined;
  const connectionString = parameters.size > 0 ? `${base}?${parameters}` : base;
  let client: pg.Client;
  try {
    client = new pg.Client({ connectionString, ssl: true });
  } catch {
    throw unreadableUrl();
  }

  const ssl = given.get('ssl');
  const implied =
    ssl === 'no-verify'
      ? ssl
      : /^(true|1)$/.test(ssl ?? '') || setting('sslrootcert') === 'system'
        ? 'verify-full'
        : undefined;
  const mode = given.get('sslmode') || (ssl === '0' ? 'disable' : implied) || setting('sslmode') || 'prefer';
  if (!Object.hasOwn(USES_TLS, mode)) {
    throw new PlanloomError(
      'usage',
      `sslmode: expected one of ${Object.keys(USES_TLS).join(', ')}, got ${quote(mode)}`,
    );
  }
  const tries = client.host.startsWith('/') ? [false] : (USES_TLS[mode] ?? []);
  return {
    server: `${client.host}:${client.port}/${client.database}`,
    ways: tries.map((usesTls) => ({ connectionString, ssl: usesTls && tlsOptions(mode, setting) })),
  };
}

/** Tries each way until one connects. Another way is worth trying only if this one was turned down for its TLS. */
export async function firstToConnect<Way, T>(ways: readonly Way[], connect: (way: Way) => Promise<T>): Promise<T> {
  let failure: DriverError | undefined;
  for (const way of ways) {
    try {
      return await connect(way);
    } catch (error) {
      const next = new DriverError(error);
      // What the server itself said explains more than that another way is closed too.
      if (failure?.state === undefined || (next.state !== undefined && next.state !== '28000')) failure = next;
      if (!next.isAboutTls && next.state !== '28000') break;
    }
  }
  throw failure;
}
