// Installs and builds when needed, then runs the given workspace command, if any.
import { ensureBuilt, pnpm } from './workspace.mjs';

ensureBuilt();
if (process.argv.length > 2) pnpm(['exec', ...process.argv.slice(2)]);
