// Files for an agent to read. They lie in its folder, since agents may be refused any other, and never become work.

import fs from 'node:fs';
import { join } from 'node:path';
import type { Checkout } from './checkout.js';
import { ignoreIn } from './checkout.js';

const FOLDER = '.planloom-run';

/** The path for a file of this name, which is yet to be written. */
export function handoutPath(checkout: Checkout, name: string): string {
  fs.mkdirSync(join(checkout.projectFolder, FOLDER), { recursive: true });
  ignoreIn(checkout, FOLDER);
  return join(checkout.projectFolder, FOLDER, name);
}

export function removeHandouts({ projectFolder }: Checkout): void {
  fs.rmSync(join(projectFolder, FOLDER), { recursive: true, force: true });
}
