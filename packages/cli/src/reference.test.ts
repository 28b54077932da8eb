import { expect, it } from 'vitest';
import { root } from './commands/index.js';
import { reference } from './reference.js';

it('docs/cli.md is the reference of these commands', async () => {
  await expect(reference(root)).toMatchFileSnapshot('../../../docs/cli.md');
});
