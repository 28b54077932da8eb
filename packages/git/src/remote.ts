// The two things that go over the network, and the memory of the furthest that the ref has been.

import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import { join } from 'node:path';
import { PlanloomError } from '@planloom/core';
import { gitComplaint, isAncestor, runGit, tidyUp } from '@planloom/storage/internal';
import type { Connection } from './connection.js';
import { REMOTE } from './connection.js';
import { readHead } from './layout.js';
import { gitSync } from './objects.js';

const KNOWN = 'refs/known';
const SEEN_FILE = 'planloom-seen';
/** A server may check a push for a while before it says anything. */
const PUSH_PATIENCE = 3;

function tipOf(connection: Connection, ref: string): string | undefined {
  return gitSync(connection, ['for-each-ref', '--format=%(objectname)', ref]).toString().trim() || undefined;
}

/** The last tip that this machine saw. */
export function knownTip(connection: Connection): string | undefined {
  return tipOf(connection, KNOWN);
}

export function lastSeenAt({ cwd }: Connection): Date | undefined {
  return fs.statSync(join(cwd, SEEN_FILE), { throwIfNoEntry: false })?.mtime;
}

/** Other processes share the memory, so it only ever moves forward. A failure costs nothing but the memory. */
export async function remember(connection: Connection, tip: string, known: string | undefined): Promise<void> {
  tidyUp(() => fs.writeFileSync(join(connection.cwd, SEEN_FILE), tip));
  if (tip === known || (await runGit(['update-ref', KNOWN, tip, known ?? ''], connection)).ok) return;
  const other = knownTip(connection);
  if (other && (await isAncestor(connection, other, tip))) await runGit(['update-ref', KNOWN, tip, other], connection);
}

export function forget(connection: Connection): void {
  gitSync(connection, ['update-ref', '-d', KNOWN]);
}

/** Where the ref is now, with its objects; `undefined` if the remote has no such ref. One connection. */
async function fetchTip(connection: Connection): Promise<string | undefined> {
  const incoming = `refs/incoming/${randomUUID()}`;
  const quietly = ['--no-tags', '--no-write-fetch-head', '--no-recurse-submodules', '--no-prune', '--progress'];
  const { ok, stderr } = await runGit(['fetch', ...quietly, REMOTE, `+${connection.ref}:${incoming}`], connection);
  if (!ok && stderr.includes("couldn't find remote ref")) return undefined;
  if (!ok) {
    throw new PlanloomError('store_unreachable', `Cannot reach ${connection.label}: ${gitComplaint(stderr)}`, {
      hint: 'Nothing was changed. Check that `git fetch` works without a prompt. On a slow link, set PLANLOOM_GIT_TIMEOUT to more seconds.',
    });
  }
  const tip = tipOf(connection, incoming);
  tidyUp(() => fs.unlinkSync(join(connection.cwd, incoming)));
  return tip;
}

/** As `fetchTip`, but it refuses a ref that has lost anything that this machine has seen. */
export async function fetchChecked(connection: Connection): Promise<string | undefined> {
  // Read first: whatever another process learns meanwhile may be newer than our answer.
  const known = knownTip(connection);
  const tip = await fetchTip(connection);
  if (known && !(tip && (await isAncestor(connection, known, tip)))) {
    throw new PlanloomError(
      'damaged',
      `${connection.label} has ${tip ? 'gone backwards' : 'vanished'}, and going on would give ids out again`,
      {
        reason: 'ref_lost',
        hint: 'Run `planloom share --restore` on the machine that used the list last, or on this one.',
      },
    );
  }
  if (tip && tip !== known) readHead(connection, tip);
  if (tip) await remember(connection, tip, known);
  return tip;
}

/** Moves the ref to `commit` only if it is still at `base`. Returns what went wrong, if anything. One connection. */
export async function push(
  connection: Connection,
  commit: string,
  base: string | undefined,
): Promise<{ complaint: string; isAnswer: boolean } | undefined> {
  const { ref, silenceMs } = connection;
  const plainly = ['--porcelain', '--progress', '--no-follow-tags', '--recurse-submodules=no'];
  const args = ['push', ...plainly, `--force-with-lease=${ref}:${base ?? ''}`, REMOTE, `${commit}:${ref}`];
  const { ok, stdout, stderr } = await runGit(args, { ...connection, silenceMs: silenceMs * PUSH_PATIENCE });
  const verdict = /^!\t\S+\t(\[(remote )?rejected\].*)/m.exec(stdout)?.[1];
  return ok ? undefined : { complaint: gitComplaint(`${verdict ?? ''}\n${stderr}`), isAnswer: verdict !== undefined };
}

/** Puts this machine's last copy back. Without `force` it refuses to drop commits that only the remote has. */
export async function restore(connection: Connection, force: boolean): Promise<boolean> {
  const [known, tip] = [knownTip(connection), await fetchTip(connection)];
  if (!known) throw new PlanloomError('not_found', `This machine has no copy of ${connection.label}`);
  if (tip && (await isAncestor(connection, known, tip))) return false;
  if (tip && !force && !(await isAncestor(connection, tip, known))) {
    throw new PlanloomError(
      'conflict',
      `${connection.label} has changes that this machine's copy lacks, and lacks some that it has`,
      {
        hint: "--force drops the remote's. To keep both, run `planloom share --stop` and then `planloom share --merge`.",
      },
    );
  }
  const failure = await push(connection, known, tip);
  if (failure) throw new PlanloomError('storage_failed', `Cannot push ${connection.label}: ${failure.complaint}`);
  return true;
}
