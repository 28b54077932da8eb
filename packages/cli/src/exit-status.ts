import type { ErrorDetails } from '@planloom/tools';

const REFUSED = 1;
const USAGE = 2;
const STORAGE = 3;

const STATUSES: Partial<Record<ErrorDetails['code'], number>> = {
  usage: USAGE,
  invalid_name: USAGE,
  damaged: STORAGE,
  id_taken: STORAGE,
  internal: STORAGE,
  lock_timeout: STORAGE,
  newer_format: STORAGE,
  storage_failed: STORAGE,
  store_unreachable: STORAGE,
};

export function exitStatus({ code }: ErrorDetails): number {
  return STATUSES[code] ?? REFUSED;
}
