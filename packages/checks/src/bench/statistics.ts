import { cpus, totalmem } from 'node:os';

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

/** Runs each task in turn, `rounds` times over, so that drift hits them all alike. Returns each one's median in ms. */
export async function interleave<Name extends string>(
  tasks: Record<Name, (round: number) => unknown>,
  rounds: number,
  warmUps = 1,
): Promise<Record<Name, number>> {
  const samples = (Object.keys(tasks) as Name[]).map((name) => ({ name, times: [] as number[] }));
  for (let round = 0; round < warmUps + rounds; round++) {
    for (const { name, times } of samples) {
      const began = performance.now();
      await tasks[name](round);
      if (round >= warmUps) times.push(performance.now() - began);
    }
  }
  return Object.fromEntries(samples.map(({ name, times }) => [name, median(times)])) as Record<Name, number>;
}

export function figure(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: value >= 1000 ? 4 : 3 });
}

export function printTable(header: readonly string[], rows: readonly (readonly string[])[]): void {
  console.log(`\n${[header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n')}`);
}

export function printMachine(): void {
  console.log(
    `Node ${process.version}, ${process.platform}, ${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB`,
  );
}

/** A row of the table of targets: `time` is to be at most `most` times `base`. */
export function within(work: string, time: number, most: number, base: number, baseName: string): string[] {
  return [
    work,
    `≤ ${most}× ${baseName}`,
    `${figure(time / base)}× (${figure(time)} ms against ${figure(base)})`,
    time <= most * base ? 'yes' : 'no',
  ];
}
