import { setTimeout as sleep } from 'node:timers/promises';
import { isPlanloomError, PlanloomError } from '@planloom/core';
import { isAncestor, pushRef } from '@planloom/storage/internal/git';
import type { Connection } from './connection.js';

import { fetchChecked, remember } from './remote.js';

const TRIES = 4;
const PAUSE_MS = 300;

/**
 * Pushes `commit` onto `base`, and returns the tip that holds it or else the tip that got there first. When a push
 * fails, only the remote can say whether it took effect. Pushing the same commit again is harmless, as it can land once.
 */
export async function publish(
  connection: Connection,
  commit: string,
  base: string | undefined,
): Promise<{ landed: boolean; tip: string | undefined }> {
  for (let attempt = 1; ; attempt++) {
    const failure = await pushRef(connection, commit, base);
    if (!failure) {
      await remember(connection, commit, base).catch(() => {});
      return { landed: true, tip: commit };
    }
    const isLast = attempt === TRIES;
    try {
      const tip = await fetchChecked(connection);
      if (tip !== base) return { landed: tip !== undefined && (await isAncestor(connection, commit, tip)), tip };
    } catch (error) {
      if (!isPlanloomError(error, 'store_unreachable') || (isLast && failure.kind !== 'no_answer')) throw error;
      if (isLast || error.reason === 'timeout') {
        throw new PlanloomError('store_unreachable', error.message, {
          hint: 'The last write may have been applied: look before you repeat it.',
        });
      }
    }
    if (isLast) {
      throw new PlanloomError('storage_failed', `Cannot push ${connection.label}: ${failure.complaint}`, {
        hint: 'The remote does not have the change. Check that you may push; if the host allows only branches, share with --ref.',
      });
    }
    await sleep(Math.random() * PAUSE_MS * attempt);
  }
}
