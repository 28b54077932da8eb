import { spawn } from 'node:child_process';
import { PlanloomError } from '@planloom/core';
import { tidyUp } from './files/durable.js';

export interface GitResult {
  ok: boolean;
  stdout: string;
  stderr: string;
}

export interface GitRun {
  cwd: string;
  /** From `gitEnvironment`. */
  env: Readonly<Record<string, string | undefined>>;
  input?: string;
  /** It is ended once it has said nothing for this long. */
  silenceMs?: number;
}

/** Runs git in a session of its own, where ssh finds no terminal to prompt on. Throws only if git cannot be started. */
export function runGit(args: readonly string[], { cwd, env, input, silenceMs }: GitRun): Promise<GitResult> {
  return new Promise((resolve, reject) => {
    const child = spawn('git', args, { cwd, env, detached: process.platform !== 'win32', windowsHide: true });
    const output = { stdout: '', stderr: '' };
    const giveUp = (): void => {
      tidyUp(() => process.kill(process.platform === 'win32' ? Number(child.pid) : -Number(child.pid)));
      finish(false, `no answer for ${Number(silenceMs) / 1000} s`);
    };
    const timer = silenceMs === undefined ? undefined : setTimeout(giveUp, silenceMs);
    const finish = (ok: boolean, more = ''): void => {
      clearTimeout(timer);
      for (const stream of [child.stdout, child.stderr]) stream.destroy();
      resolve({ ok, stdout: output.stdout, stderr: output.stderr + more });
    };
    for (const name of ['stdout', 'stderr'] as const) {
      child[name].setEncoding('utf8').on('data', (text: string) => {
        output[name] += text;
        timer?.refresh();
      });
    }
    child.stdin.on('error', () => {}).end(input);
    child.on('close', (status) => finish(status === 0));
    child.on('error', (cause) => {
      clearTimeout(timer);
      reject(
        new PlanloomError('storage_failed', `Cannot run git in ${cwd}: ${cause.message}`, {
          hint: 'Check that git 2.31 or later is on the PATH.',
          cause,
        }),
      );
    });
  });
}

export async function isAncestor(where: GitRun, older: string, newer: string): Promise<boolean> {
  return older === newer || (await runGit(['merge-base', '--is-ancestor', older, newer], where)).ok;
}
