import fc from 'fast-check';
import stringWidth from 'string-width';
import { expect, it } from 'vitest';
import { checklist, lineText } from '../index.js';
import { flexible, span } from '../text/line.js';
import { fitLine } from './fit-line.js';

const anyText = fc
  .array(fc.constantFrom('a', 'word', ' ', '日本', '👩‍👩‍👧', 'e\u0301', '❤️', '\n', '\u001b[31m'))
  .map((pieces) => pieces.join(''));
const rowsOf = (line, width) => fitLine(line, width).map((row) => lineText(row));

it('never exceeds the width, and loses nothing when it wraps', () => {
  fc.assert(
    fc.property(
      anyText,
      anyText,
      fc.integer({ min: 1, max: 40 }),
      fc.option(fc.nat(6), { nil: undefined }),
      (a, b, width, hang) => {
        const line = { spans: [span('[ ] '), flexible(a), span(` ${b}`, 'muted')], hang };
        const rows = rowsOf(line, width);
        for (const row of rows) expect(stringWidth(row)).toBeLessThanOrEqual(width);
        if (hang !== undefined && width >= hang + 8)
          expect(rows.join('').replaceAll(' ', '')).toBe(lineText(line).replaceAll(' ', ''));
      },
    ),
    { numRuns: 500 },
  );
});

it('shortens the subject before its notes', () => {
  expect(rowsOf({ spans: [span('#1 '), flexible('日本語'.repeat(9)), span(' blocked by #2')] }, 34)).toEqual([
    '#1 日本語日本語日本… blocked by #2',
  ]);
});

it('leaves finished items out of a checklist first', () => {
  const items = ['completed', 'completed', 'pending', 'pending', 'in_progress'].map((status, i) => ({
    id: `t${i}`,
    content: 'Do',
    status,
    priority: 'medium',
  }));
  expect(checklist(items, 4).map((line) => lineText(line))).toEqual([
    '████░░░░░░ 40%  2/5 done',
    '[ ] Do (t2)',
    '[>] Do (t4)',
    '… 3 more',
  ]);
});
