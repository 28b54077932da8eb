import fs from 'node:fs';
import { join } from 'node:path';
import type { Finding } from '../store.js';
import { removeFile, TEMPORARY_NAME } from './durable.js';
import { unlessMissing } from './fs-errors.js';
import type { Lock } from './lock.js';

/** A fault, with the step that mends it where one is safe. */
export type Fault = Pick<Finding, 'kind' | 'message' | 'remedy'> & { mend?: () => void };

/** A live writer's half-done work looks like a fault, but only for a moment. */
const SECOND_LOOK_MS = 200;

function toFinding({ mend, ...fault }: Fault, fixed: boolean): Finding {
  return { ...fault, fixable: mend !== undefined, fixed: fixed && mend !== undefined };
}

/** Reports what `find` finds. With a `lock`, it looks again under the lock and mends what it can, in order. */
export async function examine(find: () => Fault[], lock: Lock | undefined): Promise<Finding[]> {
  const first = find();
  if (first.length === 0) return [];
  if (lock) {
    return lock(() =>
      find().map((fault) => {
        fault.mend?.();
        return toFinding(fault, true);
      }),
    );
  }
  await new Promise((resolve) => setTimeout(resolve, SECOND_LOOK_MS));
  const seen = new Set(first.map(({ message }) => message));
  return find()
    .filter(({ message }) => seen.has(message))
    .map((fault) => toFinding(fault, false));
}

export function temporaryFiles(folder: string): Fault[] {
  return (unlessMissing(() => fs.readdirSync(folder)) ?? [])
    .filter((name) => TEMPORARY_NAME.test(name))
    .map((name) => ({
      kind: 'temporary_file',
      message: `${join(folder, name)} is left from a write that was cut short`,
      remedy: 'Remove it.',
      mend: () => removeFile(join(folder, name)),
    }));
}
