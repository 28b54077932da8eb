import fs from 'node:fs';
import { unlessMissing } from './fs-errors.js';

/** Drops a byte-order mark, and throws on bytes that are not UTF-8 so that an update cannot write them back mangled. */
export const utf8: InstanceType<typeof TextDecoder> = new TextDecoder('utf-8', { fatal: true });

/** A file's text, or `undefined` when it does not exist. */
export function readText(path: string): string | undefined {
  return unlessMissing(() => utf8.decode(fs.readFileSync(path)));
}
