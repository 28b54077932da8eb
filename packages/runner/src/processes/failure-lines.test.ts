import { expect, it } from 'vitest';
import { failureLines } from './failure-lines.js';

it.each([
  ['ok 7 reports an Error: for bad input', 'not ok 400 rounds half up'],
  [' ✓ says FAIL when it should', ' FAIL  src/a.test.ts > rounds'],
  ['tests/test_a.py::test_b PASSED', 'E       assert 2 == 3'],
  ['--- PASS: TestAdd (0.00s)', '--- FAIL: TestRound (0.00s)'],
  ['test adds ... ok', 'error[E0308]: mismatched types'],
  ['Compiling one more file', 'src/a.ts(3,7): error TS2322: Type is not assignable'],
  ['[INFO] Running a test', '[ERROR] RoundTest.halfUp:12 expected: <3>'],
  ['  adds', '  1) Cart rounds half up'],
])('finds the failure among many lines such as %j', (pass, failure) => {
  const lines = failureLines();
  for (const line of [...Array(500).fill(pass), failure, '  the detail', ...Array(500).fill(pass), 'The summary'])
    lines.add(line);
  const { output, line } = lines.result();
  expect([line, output.length < 3000]).toEqual([failure.trim(), true]);
  expect(output).toMatch(/^\[…\]\n.*the detail\n.*\[…\]\n.*The summary$/s);
});
