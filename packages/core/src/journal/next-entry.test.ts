import { expect, it } from 'vitest';
import { writePlan } from '../plan/write-plan.js';
import { parseJournalEntry } from './journal-entry.js';
import { branchEntry, branchHead, rewindEntry, startEntry, switchEntry, writeEntry } from './next-entry.js';
import { outlivesPrune } from './prune.js';

const day = (number) => new Date(Date.UTC(2030, 0, number));
const write = (last, content, at) => writeEntry(last, 'write', writePlan(last.plan, [{ content }]).plan, day(at));

it('a rewind takes the earlier items, and never gives their ids to others', () => {
  const first = write(startEntry(), 'First', 1);
  const second = write(first, 'Second', 2);
  const rewound = rewindEntry(second, first, day(3));
  expect(rewound).toMatchObject({ seq: 3, head: 1, parent: 0, plan: { todos: first.plan.todos } });
  const ids = [first, second, write(rewound, 'Third', 4)].map(({ plan }) => plan.todos[0].id);
  expect(new Set(ids).size).toBe(3);
});

it('each branch keeps its own head, and a prune keeps every head', () => {
  const first = write(startEntry(), 'First', 1);
  const forked = branchEntry(first, 'spike', day(2));
  const spike = write(forked, 'Spike', 3);
  const back = switchEntry(spike, 'main', first, day(9));
  expect([branchHead(back, 'main'), branchHead(back, 'spike'), back.plan.todos]).toEqual([1, 3, first.plan.todos]);
  expect([first, forked, spike, back].map(outlivesPrune(back, day(5)))).toEqual([true, false, true, true]);
  expect([first, back].map(outlivesPrune(back, day(10)))).toEqual([false, false]);
  expect(() => branchEntry(back, 'spike', day(9))).toThrow('already exists');
  expect(() => branchHead(back, 'other')).toThrow('There is no branch');
});

it("reads its own entries, and refuses a later release's", () => {
  const entry = write(startEntry(), 'First', 1);
  expect(parseJournalEntry(JSON.parse(JSON.stringify(entry)))).toEqual(entry);
  expect(() => parseJournalEntry({ ...entry, version: 2 })).toThrow(expect.objectContaining({ code: 'newer_format' }));
});
