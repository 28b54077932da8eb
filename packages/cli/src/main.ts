import { run } from './run.js';

// A reader such as `head` has what it wanted, which is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') process.stderr.write(`Error: cannot write the output: ${error.message}\n`);
  process.exit(error.code === 'EPIPE' ? process.exitCode : 3);
});

run(process.argv.slice(2), { process, clock: () => new Date(), bin: __filename }).then((status) => {
  process.exitCode = status;
});
