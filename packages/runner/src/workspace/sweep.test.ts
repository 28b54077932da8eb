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

it.each([
  ['a mode that git does not record', (file) => fs.chmodSync(file, fs.statSync(file).mode | 0o010)],
  ['a hard link', (file) => fs.linkSync(file, join(scratch({}), 'link'))],
])('removes a file that was given %s', async (_name, change) => {
  const { file, sweepAfter } = workingTree();
  change(file);
  await sweepAfter(0);
  expect(fs.existsSync(file)).toBe(false);
});

it('leaves no attributes for git to obey', async () => {
  const [top, tracked] = [scratch({ 'src/.gitattributes': '* text', 'src/a': 'one' }), new Map()];
  for (const path of ['src/.gitattributes', 'src/a']) track(tracked, path);
  await sweep({ top, tracked, settled: new Map() }, fs.statSync(join(top, 'src')).mode);
  expect(fs.readdirSync(join(top, 'src'))).toEqual(['a']);
});
