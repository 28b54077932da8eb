// The command line of bubblewrap. All is read-only, and then each later mount covers the earlier ones.

import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { PlanloomError } from '@planloom/core';
import { unlessMissing } from '@planloom/storage/internal';

export interface View {
  /** Paths that stay in sight, although they may lie in a folder that is private in the sandbox. */
  needed: readonly string[];
  state: readonly string[];
  hidden: readonly string[];
  /** Each path, and the file that is shown in its place. */
  replaced: readonly (readonly [path: string, standIn: string])[];
  emptyFile: string;
  /** These may lie within hidden folders. */
  readable: readonly string[];
  writable: readonly string[];
}

/** Beside temporary files, these have the sockets of SSH, Docker and the desktop. */
const PRIVATE = ['/tmp', '/var/tmp', '/run'];
const BASE = [
  ...['bwrap', '--ro-bind', '/', '/', '--dev', '/dev', '--proc', '/proc'],
  ...['--unshare-pid', '--unshare-ipc', '--die-with-parent', '--cap-drop', 'ALL'],
];

function existing(paths: readonly string[]): string[] {
  const real = paths.flatMap((path) => (fs.existsSync(path) ? (unlessMissing(() => fs.realpathSync(path)) ?? []) : []));
  return [...new Set(real)];
}

export function bubblewrap(view: View, command: readonly string[]): string[] {
  const bind = (option: string, paths: readonly string[]): string[] =>
    existing(paths).flatMap((path) => [option, path, path]);
  const kept = existing(view.needed).flatMap(
    (path) => /^\/(var\/)?tmp\/[^/]+/.exec(path)?.[0] ?? (path.startsWith('/run/') ? path : []),
  );
  return [
    ...BASE,
    ...existing(PRIVATE).flatMap((path) => ['--tmpfs', path]),
    ...bind('--ro-bind', kept),
    ...bind('--bind', view.state),
    ...view.replaced.flatMap(([path, standIn]) => existing([path]).flatMap((real) => ['--ro-bind', standIn, real])),
    ...existing(view.hidden).flatMap((path) =>
      fs.statSync(path).isDirectory() ? ['--tmpfs', path] : ['--ro-bind', view.emptyFile, path],
    ),
    ...bind('--ro-bind', view.readable),
    ...bind('--bind', view.writable),
    '--',
    ...command,
  ];
}

/** Throws unless bubblewrap can confine a command here. */
export function checkBubblewrap(env: NodeJS.ProcessEnv): void {
  const { error, status, stderr } = spawnSync('bwrap', [...BASE.slice(1), '/bin/sh', '-c', ':'], {
    env,
    encoding: 'utf8',
  });
  if (error)
    throw new PlanloomError('usage', '--sandbox needs bubblewrap, and `bwrap` is not on the PATH', {
      hint: 'On Linux, install the package "bubblewrap". Elsewhere, give a sandbox of your own with --wrap.',
    });
  if (status !== 0)
    throw new PlanloomError('usage', `--sandbox: bubblewrap cannot start here (${stderr.trim()})`, {
      hint: 'It needs user namespaces. On Ubuntu 24.04, give `bwrap` an AppArmor profile that allows them; in a container, allow them there, or use --wrap.',
    });
}
