// `npm start`: runs the CLI in the folder that npm was called from or, with no arguments, gives a tour.
import { spawnSync } from 'node:child_process';
import { tour } from './tour.mjs';
import { bin, ensureBuilt } from './workspace.mjs';

ensureBuilt();
const args = process.argv.slice(2);
if (args.length === 0) tour(bin);
else
  process.exitCode =
    spawnSync(process.execPath, [bin, ...args], { cwd: process.env.INIT_CWD, stdio: 'inherit' }).status ?? 1;
