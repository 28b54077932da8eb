import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { PlanloomError } from '@planloom/core';
import { createQueue } from '../queue.js';
import type { Wait } from '../store.js';
import { checkNotCancelled, LOCK_TIMEOUT_MS } from '../store.js';
import { makeFolder, tidyUp } from './durable.js';
import { guarded, unlessMissing } from './fs-errors.js';

export const LOCK_FILE = '.lock';

export interface FileStoreOptions {
  /** Told when a write has made the store's folder. */
  onCreate?: () => void;
  clock?: () => Date;
  /** How long a writer waits for the lock. */
  lockTimeoutMs?: number;
}

/** Runs `work` while holding a lock. */
export type Lock = <T>(work: () => T | Promise<T>, wait?: Wait) => Promise<T>;

type Addon = typeof import('fs-native-extensions').default;
let addon: Promise<Addon> | undefined;

function hasPrebuiltAddon(): boolean {
  const { header } = process.report.getReport() as { header: { glibcVersionRuntime?: string } };
  const isSystem = ['darwin', 'win32'].includes(process.platform) || header.glibcVersionRuntime !== undefined;
  return isSystem && ['x64', 'arm64'].includes(process.arch);
}

/** Loaded on the first write, so that readers neither pay for it nor need it. */
function loadAddon(): Promise<Addon> {
  addon ??= import('fs-native-extensions').then(
    (module) => module.default,
    (cause: unknown) => {
      throw new PlanloomError(
        'storage_failed',
        'File locks are not available here: fs-native-extensions did not load',
        {
          hint: hasPrebuiltAddon()
            ? 'It supports this platform, so its binary did not come along. Mark "fs-native-extensions" as external in your bundler, and install it beside the bundle.'
            : 'It has binaries for Linux with glibc, macOS and Windows. Elsewhere, use a PostgreSQL store.',
          cause,
        },
      );
    },
  );
  return addon;
}

/** Tells those who wait for the lock in `folder` that its holder is at work, so that they go on waiting. */
export function showProgress(folder: string): void {
  tidyUp(() => fs.utimesSync(join(folder, LOCK_FILE), new Date(), new Date()));
}

async function acquire(fd: number, path: string, wait: Wait & { since: number }, timeoutMs: number): Promise<void> {
  const locks = await loadAddon();
  // Polled, since a blocking wait cannot be called off. The pause is random so that waiters do not move in step.
  for (let longestPauseMs = 2; !locks.tryLock(fd); longestPauseMs = Math.min(longestPauseMs * 2, 32)) {
    checkNotCancelled(wait);
    const progressAt = fs.fstatSync(fd).mtimeMs;
    if (Date.now() - Math.max(wait.since, progressAt < Date.now() + 1000 ? progressAt : 0) >= timeoutMs) {
      throw new PlanloomError('lock_timeout', `Gave up after ${timeoutMs / 1000} s: another process holds ${path}`, {
        hint: 'Nothing was changed. Try again, or resume or end that process if it is paused. Do not delete the file.',
      });
    }
    await new Promise((resolve) => setTimeout(resolve, Math.random() * longestPauseMs));
  }
}

/**
 * A kernel lock on the file at `path`. It ends when its holder does and at no other time, so it is never stale and
 * never stolen. Callers in this process get it in the order that they asked.
 */
export function fileLock(path: string, timeoutMs: number = LOCK_TIMEOUT_MS): Lock {
  const queue = createQueue();
  return (work, { since = Date.now(), signal } = {}) => {
    return queue(() =>
      guarded(dirname(path), async () => {
        makeFolder(dirname(path));
        const fd = fs.openSync(path, 'a+');
        try {
          await acquire(fd, path, { since, signal }, timeoutMs);
          return await work();
        } finally {
          fs.closeSync(fd);
        }
      }),
    );
  };
}

/** Whether a process holds the lock on the file at `path`. Those who ask do not get in each other's way. */
export async function isLocked(path: string): Promise<boolean> {
  const locks = await loadAddon();
  const fd = unlessMissing(() => fs.openSync(path, 'r'));
  if (fd === undefined) return false;
  try {
    return !locks.tryLock(fd, { shared: true });
  } finally {
    fs.closeSync(fd);
  }
}
