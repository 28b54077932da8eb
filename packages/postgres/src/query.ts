/** Runs one statement. Every value travels as a bound parameter. */
export type Query = <Row>(text: string, values?: readonly unknown[]) => Promise<Row[]>;

/** The server's clock in milliseconds. Leases go by it, so that clients need not agree on the time. */
export const NOW = 'floor(extract(epoch from clock_timestamp()) * 1000)::bigint';
