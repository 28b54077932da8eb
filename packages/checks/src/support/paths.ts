import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT: string = fileURLToPath(new URL('../../../..', import.meta.url));
export const BIN: string = join(ROOT, 'packages/cli/dist/planloom.cjs');

/** Folder names under `packages/`. */
export const PUBLIC_PACKAGES: readonly string[] = [
  'core',
  'storage',
  'format',
  'tools',
  'postgres',
  'git',
  'mcp',
  'pi',
  'runner',
  'board',
  'cli',
];

const temporaryFolders: string[] = [];

function removeTemporaryFolders(): void {
  for (const folder of temporaryFolders) fs.rmSync(folder, { recursive: true, force: true });
}

/** A folder that is removed when this process ends. */
export function temporaryFolder(name: string): string {
  const folder = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), `planloom-${name}-`)));
  if (temporaryFolders.push(folder) === 1) process.once('exit', removeTemporaryFolders);
  return folder;
}

export function writeFile(path: string, content: string | object): void {
  fs.mkdirSync(join(path, '..'), { recursive: true });
  fs.writeFileSync(path, typeof content === 'string' ? content : JSON.stringify(content, null, 2));
}
