import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { PassThrough, Readable } from 'node:stream';
import { locateList } from '@planloom/storage';
import { scratch } from '#scratch';
import { run } from '../run.js';

const words = (line) =>
  [...line.matchAll(/'([^']*)'|"([^"]*)"|\S+/g)].map(([word, single, double]) => single ?? double ?? word);

/** The CLI in a project of its own, under a clock that moves only when told to. `files` are relative to the home folder. */
export function shell({ files = {}, env: extraEnv = {}, columns = undefined, rows = 24 } = {}) {
  const home = scratch({ 'app/.keep': '', ...files });
  const cwd = join(home, 'app');
  const env = { HOME: home, USER: 'ada', ...extraEnv };
  let now = Date.parse('2026-03-01T12:00:00Z');

  async function exec(line, input = '') {
    const result = { stdout: '', stderr: '', shown: '', status: 0 };
    const stream = (name) =>
      Object.assign(new PassThrough(), {
        isTTY: columns !== undefined,
        columns,
        rows,
        write: (text) => Object.assign(result, { [name]: result[name] + text, shown: result.shown + text }),
      });
    const process = {
      stdin: Readable.from([Buffer.from(input)]),
      stdout: stream('stdout'),
      stderr: stream('stderr'),
      env,
      cwd: () => cwd,
      execPath: '/usr/bin/node',
    };
    result.status = await run(words(line), { process, clock: () => new Date(now), bin: '/opt/my tools/planloom.cjs' });
    return result;
  }

  return {
    home,
    env,
    exec,
    json: async (line, input) => JSON.parse((await exec(`${line} --json`, input)).stdout),
    wait(minutes) {
      now += minutes * 60_000;
    },
    /** Writes a file in the project's list. */
    put(name, content) {
      const path = join(locateList({ cwd, env }).todosDir, name);
      fs.mkdirSync(dirname(path), { recursive: true });
      fs.writeFileSync(path, content);
    },
    /** Runs the lines, and returns them with their output as a terminal would show it. */
    async transcript(...lines) {
      let text = '';
      for (const line of lines) {
        const { shown, status } = await exec(line);
        text += `$ planloom ${line}`.trimEnd().concat('\n', shown, status === 0 ? '' : `[exit ${status}]\n`);
      }
      return `\n${text.replaceAll(home, '~').replaceAll(home.slice(1).replaceAll('/', '-'), 'home')}`;
    },
  };
}
