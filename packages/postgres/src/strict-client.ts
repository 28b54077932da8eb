// What psql demands of a connection, and the driver does not.

import pg from 'pg';

export const SESSION_KINDS = ['any', 'read-write', 'read-only', 'primary', 'standby', 'prefer-standby'] as const;

export interface Way extends pg.ClientConfig {
  needsChannelBinding: boolean;
  session: Exclude<(typeof SESSION_KINDS)[number], 'prefer-standby'>;
}

/** The server answered, and is not what was asked for. */
export class UnfitServer extends Error {}

const SESSION = "select pg_is_in_recovery() as standby, current_setting('transaction_read_only') = 'on' as frozen";

export class StrictClient extends pg.Client {
  readonly #way: Way;

  constructor(way?: pg.ClientConfig | string) {
    super(way);
    this.#way = way as Way;
  }

  async #connect(): Promise<this> {
    const { needsChannelBinding, session } = this.#way;
    let refusal: UnfitServer | undefined;
    let [isAsked, isProven] = [false, false];
    // These go before the driver's own listeners, so that no password is sent.
    const demand = (event: string, holds: (message: { mechanisms?: string[] }) => boolean): unknown =>
      this.connection.prependListener(event, (message) => {
        if (!needsChannelBinding || holds(message)) return;
        refusal = new UnfitServer('channel_binding is required, and the server does not offer it');
        this.connection.stream.destroy();
      });
    demand('authenticationCleartextPassword', () => false);
    demand('authenticationMD5Password', () => false);
    demand('authenticationSASL', ({ mechanisms }) => !!this.ssl && !!mechanisms?.includes('SCRAM-SHA-256-PLUS'));
    demand('authenticationOk', () => isProven);
    this.connection.once('authenticationSASLFinal', () => {
      isProven = true;
    });
    this.connection.once('authenticationSASL', () => {
      isAsked = true;
    });
    this.on('error', () => {});
    await super.connect().catch((error: unknown) => {
      // The driver leaves the socket open, and that would keep the process alive until the server gives up.
      this.connection.stream.destroy();
      if (!refusal && isAsked && !this.password)
        throw new UnfitServer('it wants a password; set PGPASSWORD, or use ~/.pgpass');
      throw refusal ?? error;
    });
    if (!refusal && session !== 'any') {
      const { standby, frozen } = (await this.query(SESSION)).rows[0];
      const fits = { 'read-write': !frozen, 'read-only': frozen, primary: !standby, standby }[session];
      if (!fits) refusal = new UnfitServer(`target_session_attrs: the server is not ${session}`);
    }
    if (!refusal) return this;
    this.end().catch(() => {});
    throw refusal;
  }

  /** The pool gives a callback. */
  override connect(): Promise<this>;
  override connect(callback: (error: Error, client: this) => void): void;
  override connect(callback?: (error: Error, client: this) => void): Promise<this> | undefined {
    if (!callback) return this.#connect();
    this.#connect().then(
      (client) => callback(undefined as unknown as Error, client),
      (error) => callback(error, this),
    );
    return undefined;
  }
}
