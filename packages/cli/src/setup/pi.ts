import { dirname, join } from 'node:path';
import { usageError } from '../parsing/usage.js';
import type { SetupRequest, Step } from './step.js';

/** Installs the copy of the extension that ships inside this package. */
export function piSteps({ bin, flags, tools, remove }: SetupRequest): Step[] {
  const [given] = Object.entries({ ...flags, tools }).find(([, value]) => value !== undefined) ?? [];
  if (given)
    throw usageError(
      `pi takes no --${given}`,
      'The extension reads PI_TODO_LIST_ID, PLANLOOM_STORE and PLANLOOM_OWNER.',
    );
  return [
    {
      kind: 'run',
      command: ['pi', remove ? 'remove' : 'install', join(dirname(bin), 'pi')],
      tolerate: /No matching package/i,
    },
  ];
}
