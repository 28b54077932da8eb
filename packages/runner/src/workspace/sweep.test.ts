import fs from 'node:fs';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { scratch } from '#scratch';
import { sweep, track } from './sweep.js';

/** A tree with one file, and a sweep that takes place `ms` after that file was written. */
function workingTree() {
  const top = scratch({ 'src/a': 'one' });
  const [file, tree] = [join(top, 'src/a'), { top, tracked: new Map(), settled: new Map() }];
  track(tree.tracked, 'src/a');
  const { mode } = fs.statSync(join(top, 'src'));
  const sweepAfter = (ms) => {
    vi.spyOn(Date, 'now').mockReturnValue(fs.statSync(file).ctimeMs + ms);
    return sweep(tree, mode);
  };
  return { top, file, sweepAfter };
}

it('removes a file whose mode changed in the second that it was written, however often it was swept', async () => {
  const { file, sweepAfter } = workingTree();
  expect([await sweepAfter(0), await sweepAfter(0)]).toEqual([true, true]);
  fs.chmodSync(file, 0o400);
  await sweepAfter(5000);
  expect(fs.existsSync(file)).toBe(false);
});

it('leaves the modes of older files to git, until a file is written in their folder', async () => {
  const { top, file, sweepAfter } = workingTree();
  await sweepAfter(5000);
  fs.chmodSync(file, 0o400);
  expect(await sweepAfter(5000)).toBe(true);

  const ctime = () => fs.statSync(join(top, 'src')).ctimeMs;
  const before = ctime();
  do {
    fs.rmSync(file);
    fs.writeFileSync(file, 'two', { mode: 0o400 });
  } while (ctime() === before);
  await sweepAfter(5000);
  expect(fs.existsSync(file)).toBe(false);
});
