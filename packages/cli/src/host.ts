/** All that a command knows of the world outside. Tests pass their own. */
export interface Host {
  process: Pick<NodeJS.Process, 'stdin' | 'stdout' | 'stderr' | 'env' | 'cwd' | 'execPath' | 'on' | 'off'>;
  clock: () => Date;
  /** This program's entry file. */
  bin: string;
}
