import fs from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { unlessMissing } from '../files/fs-errors.js';
import { readText } from '../files/read-text.js';
import { ancestors } from './ancestors.js';

/** The real path that one of git's one-line pointer files leads to. */
function follow(file: string): string | undefined {
  const target = readText(file)?.replace(/^gitdir:/, '');
  return target ? unlessMissing(() => fs.realpathSync(resolve(dirname(file), target.trim()))) : undefined;
}

/** For a folder in a linked git worktree, the same folder in the main one. Any other folder is returned as it is. */
export function inMainWorktree(folder: string): string {
  const top = ancestors(folder).find((candidate) => fs.existsSync(join(candidate, '.git')));
  if (top === undefined) return folder;
  const link = join(top, '.git');
  const gitDir = fs.statSync(link).isFile() ? follow(link) : undefined;
  // The repository must point back at this worktree, so that an unpacked archive cannot claim another project's list.
  if (gitDir === undefined || follow(join(gitDir, 'gitdir')) !== link) return folder;
  const common = follow(join(gitDir, 'commondir'));
  if (common === undefined) return folder;
  // A bare repository has no main worktree, so its own folder stands in.
  return join(basename(common) === '.git' ? dirname(common) : common, relative(top, folder));
}
