import fs from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { isJsonObject } from '@planloom/core/internal';
import { openSettings } from './settings-file.js';
import { type SetupRequest, type Step, serverCommand } from './step.js';

/** opencode has no command that removes a server, so both directions edit its settings. */
export function opencodeSteps(request: SetupRequest): Step[] {
  const { env, remove } = request;
  const folder = join(env.XDG_CONFIG_HOME || join(env.HOME || homedir(), '.config'), 'opencode');
  const found = ['opencode.jsonc', 'opencode.json']
    .map((name) => join(folder, name))
    .filter((path) => fs.existsSync(path));

  return (found.length > 0 ? found : [join(folder, 'opencode.json')]).flatMap((path, at) => {
    const settings = openSettings(path);
    const { mcp } = settings.value();
    const current = isJsonObject(mcp) ? mcp.planloom : undefined;
    if (remove && current) {
      settings.set(Object.keys(mcp ?? {}).length > 1 ? ['mcp', 'planloom'] : ['mcp'], undefined);
    } else if (!remove && (current || at === 0)) {
      settings.set(['mcp', 'planloom'], {
        ...(isJsonObject(current) && current),
        type: 'local',
        command: serverCommand(request),
      });
    }
    return settings.steps();
  });
}
