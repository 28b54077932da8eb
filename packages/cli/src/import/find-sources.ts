import fs from 'node:fs';
import { join, relative } from 'node:path';
import { ancestors } from '@planloom/storage/internal';
import type { Context } from '../context.js';
import { claudeFolder } from '../setup/step.js';
import { namesIn } from './read-source.js';

const PLACES: readonly [name: string, pattern: string][] = [
  ['spec-kit', 'specs/*/tasks.md'],
  ['Kiro', '.kiro/specs/*/tasks.md'],
  ['Backlog.md', 'backlog/tasks'],
  ['Backlog.md', '.backlog/tasks'],
  ['beads', '.beads/issues.jsonl'],
  ['Task Master', '.taskmaster/tasks/tasks.json'],
  ['Task Master', 'tasks/tasks.json'],
  ['Ralph', 'prd.json'],
  ['Ralph', 'tasks/prd.json'],
  ['Ralph', 'scripts/ralph/prd.json'],
  ['A checklist', 'TODO.md'],
];

function matches(top: string, pattern: string): string[] {
  const [folder = '', rest] = pattern.split('/*/');
  const paths = rest ? namesIn(join(top, folder)).map((name) => join(top, folder, name, rest)) : [join(top, pattern)];
  return paths.filter((path) => fs.existsSync(path));
}

/** Claude Code names a list after a session, and files its sessions under the project's path. */
function claudeLists(top: string, env: NodeJS.ProcessEnv): string[] {
  const home = claudeFolder(env);
  const sessions = namesIn(join(home, 'projects', top.replace(/[^A-Za-z0-9]/g, '-'))).map((name) =>
    name.replace(/\.jsonl$/, ''),
  );
  return [...new Set([env.CLAUDE_CODE_TASK_LIST_ID ?? [], sessions].flat())]
    .map((name) => join(home, 'tasks', name))
    .filter((folder) => namesIn(folder).some((name) => name.endsWith('.json')));
}

/** What other tools keep in the project: here, and at the top of its repository. Paths are as they would be typed. */
export function findSources({ cwd, env }: Context): { source: string; path: string }[] {
  const top = ancestors(cwd).find((folder) => fs.existsSync(join(folder, '.git'))) ?? cwd;
  return [...new Set([cwd, top])].flatMap((folder) => [
    ...PLACES.flatMap(([source, pattern]) =>
      matches(folder, pattern).map((path) => ({ source, path: relative(cwd, path) })),
    ),
    ...claudeLists(folder, env).map((path) => ({ source: 'Claude Code', path })),
  ]);
}
