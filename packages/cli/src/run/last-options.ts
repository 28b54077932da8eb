// What `run --again` repeats. It is kept beside the list's logs, where no clone brings it.

import fs from 'node:fs';
import { join } from 'node:path';
import type { ListLocation } from '@planloom/storage';
import { guarded, tidyUp, unlessMissing } from '@planloom/storage/internal';
import { runsFolder } from '@planloom/storage/internal/run-logs';
import { usageError } from '../parsing/usage.js';

export interface RunRequest<Flags> {
  /** Plan files, by their whole paths, and ids. */
  files: string[];
  ids: string[];
  /** What goes to the agent. */
  args: string[];
  flags: Flags;
}

/** One of each pair takes the place of the other. */
const ALTERNATIVES = [
  ['agent', 'exec'],
  ['review', 'review-exec'],
];

const pathFor = (location: ListLocation): string => join(runsFolder(location), 'last-options.json');

export function rememberRequest(location: ListLocation, request: RunRequest<object>): void {
  tidyUp(() => fs.writeFileSync(pathFor(location), JSON.stringify(request), { mode: 0o600 }));
}

/** The last request, with all that is `given` in place of its own. */
export async function repeatRequest<Flags extends object>(
  location: ListLocation,
  given: RunRequest<Flags>,
): Promise<RunRequest<Flags>> {
  const path = pathFor(location);
  const last = await guarded(path, () =>
    unlessMissing((): RunRequest<Flags> => JSON.parse(fs.readFileSync(path, 'utf8'))),
  );
  if (!last) throw usageError('--again: this list has not been run on this machine', 'Give --agent or --exec.');
  const replaced = ALTERNATIVES.filter((names) => names.some((name) => name in given.flags)).flat();
  const kept = Object.entries(last.flags).filter(([name]) => !replaced.includes(name));
  const { files, ids } = given.files.length + given.ids.length > 0 ? given : last;
  const args = given.args.length > 0 || replaced.includes('agent') ? given.args : last.args;
  return { files, ids, args, flags: { ...Object.fromEntries(kept), ...given.flags } };
}
