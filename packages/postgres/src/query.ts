/** Runs one statement. Every value travels as a bound parameter. */
export type Query = <Row>(text: string, values?: readonly unknown[]) => Promise<Row[]>;

/** A time as a number, which no `DateStyle` or `TimeZone` of the server's can change. */
export function milliseconds(time: string): string {
  return `floor(extract(epoch from ${time}) * 1000)::bigint`;
}

/** The server's clock. Leases go by it, so that clients need not agree on the time. */
export const NOW: string = milliseconds('clock_timestamp()');
