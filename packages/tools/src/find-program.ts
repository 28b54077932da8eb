import fs from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';

/** Where `program` is: itself if it is a path, else on the PATH. */
export function findProgram(program: string, env: NodeJS.ProcessEnv): string | undefined {
  const endings = process.platform === 'win32' ? ['', '.exe', '.cmd'] : [''];
  const places = isAbsolute(program)
    ? [program]
    : (env.PATH ?? '')
        .split(delimiter)
        .filter(Boolean)
        .map((folder) => join(folder, program));
  return places.flatMap((path) => endings.map((ending) => path + ending)).find((path) => fs.existsSync(path));
}
