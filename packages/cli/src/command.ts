import type { Line } from '@planloom/format';
import type { Context } from './context.js';

export interface Option {
  describe: string;
  /** `list` takes several values, and can be repeated. */
  type: 'string' | 'boolean' | 'list';
  alias?: string;
  /** Shown in help and offered by completion. */
  values?: readonly string[];
  /** Whether only `values` are taken. Without it, the command reads the value itself. */
  strict?: boolean;
}

/** What a command has to say. `--json` prints `json`; otherwise `lines` are fitted to the terminal, or `text` is printed whole. */
export interface Outcome {
  json?: unknown;
  lines?: () => Line[] | Promise<Line[]>;
  text?: string;
  /** On a terminal, keep the lines to one screen. */
  paged?: boolean;
  status?: number;
}

/** Where completion finds the values of a positional argument. */
export type Completion = readonly string[] | 'todo' | 'item' | 'branch';

export interface Command<Flags = never> {
  name: string;
  /** Positional arguments: `<required>`, `[optional]`, and `…` for several. */
  args?: string;
  summary: string;
  /** What help adds to the summary. */
  details?: string;
  /** What `--json` prints. */
  json?: string;
  options?: Record<string, Option>;
  examples?: readonly string[];
  completes?: readonly Completion[];
  subcommands?: readonly Command[];
  hidden?: boolean;
  run(context: Context, args: string[], flags: Flags): Promise<Outcome>;
  /** The JSON for a failure, where it is not `{error}`. */
  failureJson?(error: unknown): unknown;
}
