import fs from 'node:fs';
import { Writable } from 'node:stream';
import { run } from './run.js';

const STDOUT = 1;

/** Node's own stream for a file takes a write that stored only part of its bytes for a whole one. */
function wholeWrites(fd: number): NodeJS.WriteStream {
  const write = (chunk: Buffer, _encoding: unknown, done: (error?: Error) => void): void => {
    try {
      fs.writeFileSync(fd, chunk);
    } catch (error) {
      done(error as Error);
      return;
    }
    done();
  };
  return new Writable({ write }) as NodeJS.WriteStream;
}

if (fs.fstatSync(STDOUT).isFile()) Object.defineProperty(process, 'stdout', { value: wholeWrites(STDOUT) });

// Nobody is left to tell, and the work matters more than the remarks on it.
process.stderr.on('error', () => {});
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` has what it wanted, which is no failure.
  if (error.code === 'EPIPE' || error.code === 'ERR_STREAM_DESTROYED') return;
  process.stderr.write(`Error: the command ran, but its output is cut short: ${error.message}\n`);
  process.exitCode = 3;
});

run(process.argv.slice(2), { process, clock: () => new Date(), bin: __filename }).then((status) => {
  process.exitCode ??= status;
});
