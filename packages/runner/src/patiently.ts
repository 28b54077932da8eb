import { setTimeout as sleep } from 'node:timers/promises';
import { isPlanloomError } from '@planloom/core';
import type { Run } from './types.js';

const TRIES = 8;

/** Tries again for about two minutes while a store or a remote is busy or away, unless the run is being stopped. */
export async function patiently<T>({ signal }: Pick<Run, 'signal'>, work: () => Promise<T>): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await work();
    } catch (error) {
      const mayPass = isPlanloomError(error, 'store_unreachable') || isPlanloomError(error, 'lock_timeout');
      if (!mayPass || attempt === TRIES || signal?.aborted) throw error;
      await sleep(500 * 2 ** attempt, undefined, { signal }).catch(() => {});
    }
  }
}
