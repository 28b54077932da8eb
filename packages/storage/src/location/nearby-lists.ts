import fs from 'node:fs';
import { idOfFile } from '../files/todo-files.js';
import { ancestors } from './ancestors.js';
import { type ListLocation, type LocationOptions, ownListOf } from './locate-list.js';
import { inMainWorktree } from './main-worktree.js';

/**
 * The nearest list with todos that belongs to the working directory or a folder above it, here or in the main git
 * worktree, other than `current`.
 * It explains todos that seem to have gone.
 */
export function nearestOtherList(options: LocationOptions, current: ListLocation): ListLocation | undefined {
  return [...new Set([options.cwd, inMainWorktree(options.cwd)].flatMap(ancestors))]
    .map((folder) => ownListOf(options, folder))
    .find(
      ({ id, todosDir }) => id !== current.id && fs.existsSync(todosDir) && fs.readdirSync(todosDir).some(idOfFile),
    );
}
