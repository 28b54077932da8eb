import fs from 'node:fs';
import { join } from 'node:path';
import { startEntry, writeEntry, writePlan } from '@planloom/core';
import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { scratch } from '#scratch';
import { filePlanStore } from './file-plan-store.js';

const next = (last, content = `Étape ${last.seq + 1}`) =>
  writeEntry(last, 'write', writePlan(last.plan, [{ content }]).plan, new Date(0));
const append = (folder) => filePlanStore(folder).append('a', async (last) => next(last));
const last = (folder) => filePlanStore(folder).last('a');
const stored = (folder) => fs.readFileSync(join(folder, 'a.jsonl'), 'utf8');

function lines(count, content = undefined) {
  let entry = startEntry();
  return Array.from({ length: count }, () => {
    entry = next(entry, content);
    return `${JSON.stringify(entry)}\n`;
  });
}

it('reads as little of a long journal as of a short one', async () => {
  const bytesRead = async (count) => {
    const folder = scratch({ 'a.jsonl': lines(count).join('') });
    const read = vi.spyOn(fs, 'readSync').mockClear();
    expect((await last(folder)).seq).toBe(count);
    return read.mock.results.reduce((sum, { value }) => sum + value, 0);
  };
  const short = await bytesRead(100);
  expect(short).toBeGreaterThan(0);
  expect(await bytesRead(5000)).toBe(short);
});

it('reads entries that straddle its chunks, in any line ending', async () => {
  const folder = scratch({ 'a.jsonl': `\ufeff${lines(9, '😀'.repeat(4000)).join('\r\n').replaceAll('}\n', '}\r\n')}` });
  const numbers = [];
  for await (const { seq } of filePlanStore(folder).history('a')(expect.unreachable)) numbers.push(seq);
  expect(numbers).toEqual([9, 8, 7, 6, 5, 4, 3, 2, 1]);
});

it('passes over a last line torn at any byte, and the next writer cuts it off', async () => {
  const [first, second] = lines(2);
  const folder = scratch();
  for (let length = 1; length < Buffer.byteLength(second) - 1; length++) {
    fs.writeFileSync(
      join(folder, 'a.jsonl'),
      Buffer.concat([Buffer.from(first), Buffer.from(second).subarray(0, length)]),
    );
    expect((await last(folder)).seq).toBe(1);
    await append(folder);
    expect(stored(folder)).toBe(first + second);
  }
});

it('keeps a whole last entry whose newline an editor removed', async () => {
  const folder = scratch({ 'a.jsonl': lines(2).join('').trimEnd() });
  await append(folder);
  expect(stored(folder)).toBe(lines(3).join(''));
});

it('reports a damaged last entry rather than show an older plan, until it is set aside', async () => {
  const text = `${lines(1)}{"version":1}\n`;
  const folder = scratch({ 'a.jsonl': text });
  await expect(last(folder)).rejects.toMatchObject({ code: 'damaged' });
  await expect(append(folder)).rejects.toMatchObject({ code: 'damaged' });
  expect(await filePlanStore(folder).examine(true)).toMatchObject([{ kind: 'damaged_journal', fixed: true }]);
  expect((await last(folder)).seq).toBe(1);
  expect(fs.readFileSync(join(folder, '.damaged', fs.readdirSync(join(folder, '.damaged'))[0]), 'utf8')).toBe(text);
});

it.each(['\n', '', '\n{"vers'])('refuses a newer format ending in %j, and never rewrites it', async (ending) => {
  const text = `${lines(1)}{"version":2,"shape":"new"}${ending}`;
  const folder = scratch({ 'a.jsonl': text });
  await expect(last(folder)).rejects.toMatchObject({ code: 'newer_format' });
  await expect(append(folder)).rejects.toMatchObject({ code: 'newer_format' });
  expect(await filePlanStore(folder).examine(true)).toMatchObject([{ kind: 'newer_journal', fixed: false }]);
  expect(stored(folder)).toBe(text);
});

it('opens a mangled journal or says why not, and can write to it after a fix', async () => {
  const whole = Buffer.from(lines(3).join(''));
  const edit = fc.record({
    at: fc.nat(whole.length),
    cut: fc.nat(40),
    bytes: fc.oneof(fc.uint8Array({ maxLength: 4 }), fc.constant(Buffer.from('\n'))),
  });
  const folder = scratch();
  await fc.assert(
    fc.asyncProperty(fc.array(edit, { minLength: 1, maxLength: 3 }), async (edits) => {
      fs.writeFileSync(
        join(folder, 'a.jsonl'),
        edits.reduce(
          (text, { at, cut, bytes }) => Buffer.concat([text.subarray(0, at), bytes, text.subarray(at + cut)]),
          whole,
        ),
      );
      const outcome = await last(folder).then(
        () => 'opened',
        ({ code }) => code,
      );
      expect(['opened', 'damaged', 'newer_format']).toContain(outcome);
      if ((await filePlanStore(folder).examine(true)).some(({ kind }) => kind === 'newer_journal')) return;
      expect(await append(folder)).toEqual(await last(folder));
    }),
    { numRuns: 300 },
  );
});
