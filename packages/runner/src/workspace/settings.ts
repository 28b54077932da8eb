// The person's git settings, as a file for a repository that is not theirs.

import { resolve } from 'node:path';
import type { Repository } from '../git/repository.js';

/** These describe the person's own checkout or its files, and would be wrong or harmful in another. */
const NOT_COPIED =
  /^(core\.(repositoryformatversion|bare|worktree|sparsecheckout(cone)?|fsmonitor|splitindex)|index\.sparse|submodule\.recurse|remote\..*\.(pushurl|mirror))$|^(extensions|branch|include|includeif|maintenance)\./;

/** No helper exists for this, so a push fails and shows these words. Only checked work may reach a remote. */
const NO_PUSH = 'the-runner-lands-your-work://';

type Setting = readonly [key: string, value: string];

async function listSettings({ git }: Repository): Promise<{ origin: string; scope: string; setting: Setting }[]> {
  const text = await git(['config', '--list', '--null', '--show-scope', '--show-origin']);
  return [...text.matchAll(/([^\0]*)\0([^\0]*)\0([^\0\n]*)(?:\n([^\0]*))?\0/g)].map(
    ([, scope = '', origin = '', key = '', value = 'true']) => ({ scope, origin, setting: [key, value] }),
  );
}

function entryText([key, value]: Setting): string {
  const quoted = (text: string): string => `"${text.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"`;
  const [, section, subsection, name] = /^([^.]+)(?:\.(.*))?\.([^.]+)$/s.exec(key) ?? [];
  return `[${section}${subsection === undefined ? '' : ` ${quoted(subsection)}`}]\n\t${name} = ${quoted(value)}\n`;
}

/** What git reads in `person` and not in `fresh`: the repository's own settings, and those included for its path. */
export async function settingsToCopy(person: Repository, fresh: Repository): Promise<string> {
  const all = await listSettings(person);
  const shared = new Set((await listSettings(fresh)).flatMap(({ scope, origin }) => (scope === 'local' ? [] : origin)));
  const own = all.filter(({ origin, setting: [key] }) => !shared.has(origin) && !NOT_COPIED.test(key));
  const isRelative = (url: string): boolean => !/^[^/]{2,}:|^[~/]/.test(url);
  const settings = own.flatMap(({ setting: [key, value] }): Setting[] =>
    /^remote\..*\.url$/.test(key)
      ? [
          [key, isRelative(value) ? resolve(person.cwd, value) : value],
          [key.replace(/url$/, 'pushurl'), NO_PUSH],
        ]
      : [[key, value]],
  );
  // A relative submodule URL is read against `origin`, or without one against the repository's own place.
  const hasOrigin = settings.some(([key]) => key === 'remote.origin.url');
  const first = settings.find(([key]) => /^remote\..*\.url$/.test(key))?.[1] ?? person.cwd;
  const origin: Setting[] = hasOrigin
    ? []
    : [
        ['remote.origin.url', first],
        ['remote.origin.pushurl', NO_PUSH],
      ];
  // A store of large files that the person has chosen is shared, wherever it is.
  const storage = all.flatMap(({ setting: [key, value] }): Setting[] =>
    key === 'lfs.storage' ? [[key, resolve(person.gitDir, value)]] : [],
  );
  return [...settings, ...origin, ...storage].map(entryText).join('');
}
