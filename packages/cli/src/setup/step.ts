import { homedir } from 'node:os';
import { join } from 'node:path';

export const HOST_NAMES = ['claude', 'codex', 'opencode', 'pi', 'gemini', 'cursor', 'vscode'] as const;
export type HostName = (typeof HOST_NAMES)[number];

export interface SetupRequest {
  /** Absolute paths, since a host may start the server with another PATH. */
  node: string;
  bin: string;
  env: NodeJS.ProcessEnv;
  /** Global options to pass on. */
  flags: Record<string, string | undefined>;
  tools: string | undefined;
  remove: boolean;
}

/** One thing that setup does. All steps are worked out before the first is taken. */
export type Step =
  | { kind: 'run'; command: string[] /** Output that means there was nothing to do. */; tolerate?: RegExp }
  /** Without text, the file goes. */
  | { kind: 'write'; path: string; text: string | undefined };

/** How one host is set up. */
export interface HostSetup {
  program: string;
  /** Where it keeps its settings. */
  folder(env: NodeJS.ProcessEnv): string;
  /** The programs and files that its registrations of Planloom name, of whichever installation. */
  registered(env: NodeJS.ProcessEnv): string[];
  /** Whether the person has let it load the settings of the project in `folder`. */
  trusts?(env: NodeJS.ProcessEnv, folder: string): boolean;
  steps(request: SetupRequest): Step[];
  /** What is left for the user to do. */
  afterwards?: string;
}

/** The program and the script of a registered command line. */
export function pathsIn(...words: unknown[]): string[] {
  return words
    .flat()
    .slice(0, 2)
    .filter((word): word is string => typeof word === 'string' && word !== 'mcp' && word !== 'hook');
}

/** The command line that runs `subcommand` in this installation. */
export function commandLine({ node, bin, flags, tools }: SetupRequest, ...subcommand: string[]): [string, ...string[]] {
  const given = Object.entries({ ...flags, tools }).filter(([, value]) => value !== undefined);
  return [node, bin, ...subcommand, ...given.map(([name, value]) => `--${name}=${value}`)];
}

export function homeOf(env: NodeJS.ProcessEnv): string {
  return env.HOME || homedir();
}

export function claudeFolder(env: NodeJS.ProcessEnv): string {
  return env.CLAUDE_CONFIG_DIR || join(homeOf(env), '.claude');
}
