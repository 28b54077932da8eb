import type { Option } from '../command.js';

export interface GlobalFlags {
  directory?: string;
  list?: string;
  session?: string;
  store?: string;
  owner?: string;
  json?: boolean;
  'no-color'?: boolean;
  help?: boolean;
  version?: boolean;
}

export const GLOBAL_OPTIONS: Record<keyof GlobalFlags, Option> = {
  directory: { alias: 'C', type: 'string', describe: 'Run as if started in this folder' },
  list: { type: 'string', describe: 'Use this list (PI_TODO_LIST_ID)' },
  session: { type: 'string', describe: 'Use this plan; "latest" is the last one written (PLANLOOM_SESSION)' },
  store: { type: 'string', describe: 'Use this postgres:// URL instead of files (PLANLOOM_STORE)' },
  owner: { type: 'string', describe: 'Act under this name in claims (PLANLOOM_OWNER)' },
  json: { type: 'boolean', describe: 'Print one JSON value' },
  'no-color': { type: 'boolean', describe: 'No colour (NO_COLOR)' },
  help: { alias: 'h', type: 'boolean', describe: 'Show help' },
  version: { type: 'boolean', describe: 'Show the version' },
};
