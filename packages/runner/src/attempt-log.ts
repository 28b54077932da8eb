import fs from 'node:fs';
import { dirname, join } from 'node:path';
import type { ListLocation } from '@planloom/storage';
import { logsFolder, tidyUp } from '@planloom/storage/internal';

/** A log keeps this much of its start, and as much of its end. */
const HALF_BYTES = 512 * 1024;

export interface Log {
  path: string;
  write(bytes: Buffer | string): void;
  close(): void;
}

/** A log that cannot be written costs the log, and not the attempt. */
export function openLog(location: ListLocation, name: string): Log {
  const path = join(logsFolder(location), `${name}-${Date.now().toString(36)}.log`);
  fs.mkdirSync(dirname(path), { recursive: true });
  fs.writeFileSync(path, '', { mode: 0o600 });
  const append = (bytes: Buffer | string): void => tidyUp(() => fs.appendFileSync(path, bytes));
  let [total, end] = [0, Buffer.alloc(0)];
  return {
    path,
    write(given) {
      const bytes = Buffer.from(given);
      const room = Math.max(0, HALF_BYTES - total);
      total += bytes.length;
      if (room > 0) append(bytes.subarray(0, room));
      if (bytes.length > room) end = Buffer.concat([end, bytes.subarray(room)]).subarray(-HALF_BYTES);
    },
    close() {
      if (total > 2 * HALF_BYTES) append(`\n[${total - 2 * HALF_BYTES} bytes left out]\n`);
      append(end);
    },
  };
}
