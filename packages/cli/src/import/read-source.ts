import fs from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { LIMITS, PlanloomError } from '@planloom/core';
import type { ImportFormat, ImportSource } from '@planloom/core/internal';
import type { ImportFile } from '@planloom/format/exchange';
import { guarded } from '@planloom/storage/internal';
import type { Context } from '../context.js';
import { readInput } from '../read-input.js';

/** Backlog.md keeps its settings and its finished tasks beside `tasks/`. */
const BACKLOG_FOLDERS = ['tasks', 'completed'];

export function namesIn(folder: string): string[] {
  return isFolder(folder) ? fs.readdirSync(folder).sort() : [];
}

function isFolder(path: string): boolean {
  return fs.existsSync(path) && fs.statSync(path).isDirectory();
}

/** The files of a folder that can hold tasks, by their paths from `top`. */
function filesOf(folder: string): { top: string; paths: string[] } {
  const top =
    basename(folder) === 'tasks' && ['config.yml', 'completed'].some((name) => fs.existsSync(join(folder, '..', name)))
      ? dirname(folder)
      : folder;
  const inner = BACKLOG_FOLDERS.flatMap((name) => namesIn(join(top, name)).map((file) => `${name}/${file}`)).filter(
    (path) => path.endsWith('.md'),
  );
  const own = namesIn(top).filter((name) =>
    (inner.length > 0 ? /^config\.ya?ml$/ : /^\d+\.json$|^[^.].*\.md$/).test(name),
  );
  return { top, paths: [...own, ...inner] };
}

/** Reads one file, several, or a folder, all within one limit. */
export async function readSource(
  context: Context,
  names: readonly string[],
  given: ImportFormat | undefined,
): Promise<ImportSource> {
  const { readImport, readImportFiles } = await import('@planloom/format/exchange');
  const [first = '-'] = names;
  const path = resolve(context.cwd, first);
  const now = context.host.clock();
  if (names.length === 1 && (first === '-' || !isFolder(path))) {
    const format = given ?? (/[/\\]\.kiro[/\\]specs[/\\]/.test(path) ? 'kiro' : undefined);
    return readImport(await readInput(context, first, LIMITS.importBytes), now, format);
  }
  const { top, paths } = await guarded(path, () =>
    names.length === 1 ? filesOf(path) : { top: context.cwd, paths: names },
  );
  const size = paths.reduce(
    (sum, name) => sum + (fs.statSync(resolve(top, name), { throwIfNoEntry: false })?.size ?? 0),
    0,
  );
  if (size > LIMITS.importBytes)
    throw new PlanloomError(
      'limit_exceeded',
      `The files are too large, expected at most ${LIMITS.importBytes / 2 ** 20} MiB together`,
    );
  const files: ImportFile[] = [];
  let room = LIMITS.importBytes;
  for (const name of paths) {
    const text = await readInput(context, resolve(top, name), room);
    room -= Buffer.byteLength(text);
    files.push({ path: name.replaceAll(sep, '/'), text });
  }
  return readImportFiles(files, now, given);
}
