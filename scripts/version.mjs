// `changeset version`, plus the one thing that it does not know: the CLI bundles its siblings, which are therefore
// only its dev dependencies, and must be released again whenever one of them is.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ensureBuilt, pnpm, root } from './workspace.mjs';

const readJson = (path) => JSON.parse(readFileSync(join(root, path), 'utf8'));
const PLAN = 'node_modules/.release-plan.json';

ensureBuilt();
pnpm(['exec', 'changeset', 'status', `--output=${PLAN}`]);
const { devDependencies } = readJson('packages/cli/package.json');
const bundled = readJson(PLAN).releases.filter(({ name, type }) => type !== 'none' && name in devDependencies);
rmSync(join(root, PLAN));

if (bundled.length > 0) {
  const names = bundled.map(({ name, newVersion }) => `${name} ${newVersion}`).join(', ');
  writeFileSync(join(root, '.changeset/bundled-packages.md'), `---\nplanloom: patch\n---\n\nBundle ${names}.\n`);
}
pnpm(['exec', 'changeset', 'version']);
pnpm(['exec', 'biome', 'format', '--write']);
