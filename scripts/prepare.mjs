// Builds the CLI for `npm install git+…`. pnpm runs `prepare` too, from inside that very build.
import { ensureBuilt } from './workspace.mjs';

if (!process.env.npm_config_user_agent?.startsWith('pnpm/')) ensureBuilt();
