import fs from 'node:fs';
import { unlessMissing } from './fs-errors.js';

/** Drops a byte-order mark, and throws on bytes that are not UTF-8 so that an update cannot write them back mangled. */
export const utf8: InstanceType<typeof TextDecoder> = new TextDecoder('utf-8', { fatal: true });

/** Shared by all reads: allocating a buffer for each file is a quarter of the cost of reading a long list. */
const scratch = new Uint8Array(16 * 1024);

/** A file's text, or `undefined` when it does not exist. */
export function readText(path: string): string | undefined {
  const fd = unlessMissing(() => fs.openSync(path, 'r'));
  if (fd === undefined) return undefined;
  try {
    const length = fs.readSync(fd, scratch, 0, scratch.length, 0);
    return utf8.decode(length < scratch.length ? scratch.subarray(0, length) : fs.readFileSync(fd));
  } finally {
    fs.closeSync(fd);
  }
}
