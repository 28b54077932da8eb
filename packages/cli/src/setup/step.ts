export const HOST_NAMES = ['claude', 'codex', 'opencode', 'pi'] as const;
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
  | { kind: 'write'; path: string; text: string };

/** The command line that runs `subcommand` in this installation. */
export function commandLine({ node, bin, flags }: SetupRequest, ...subcommand: string[]): string[] {
  const given = Object.entries(flags).filter(([, value]) => value !== undefined);
  return [node, bin, ...subcommand, ...given.map(([name, value]) => `--${name}=${value}`)];
}

export function serverCommand(request: SetupRequest): string[] {
  return commandLine(request, 'mcp', ...(request.tools ? [`--tools=${request.tools}`] : []));
}

/** For a POSIX shell, which is also what Claude Code runs hooks in on Windows. */
export function shellLine(command: readonly string[]): string {
  return command.map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`)).join(' ');
}
