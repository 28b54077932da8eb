import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  actionableItems,
  emptyPlan,
  openItems,
  PLAN_STATUSES,
  PRIORITIES,
  planProgress,
  updatePlan,
  writePlan,
} from '../index.js';

const write = (items, previous = emptyPlan()) => writePlan(previous, items).plan;
const ids = (items) => items.map((item) => item.id);
const statuses = (plan) => plan.todos.map((item) => item.status);
const code = (expected) => expect.objectContaining({ code: expected });

const anyId = fc.constantFrom('a', 'b', 'c', 't1', 't2', 't4', 't9999999');
const anyItems = fc
  .array(
    fc.record(
      {
        id: anyId,
        content: fc.constantFrom('A', 'B', 'C'),
        status: fc.constantFrom(...PLAN_STATUSES),
        priority: fc.constantFrom(...PRIORITIES),
        phase: fc.constantFrom('One', 'Two'),
        blocker: fc.constant('A key'),
        dependencies: fc.uniqueArray(anyId, { maxLength: 2 }),
      },
      { requiredKeys: ['content'] },
    ),
  )
  .map((items) => items.map(({ id, ...rest }, at) => (id && ids(items).indexOf(id) === at ? { id, ...rest } : rest)));

describe('writePlan', () => {
  it('needs only content', () => {
    expect(write([{ content: 'A' }]).todos).toEqual([
      { id: 't1', content: 'A', status: 'pending', priority: 'medium' },
    ]);
  });

  it('replaces the list, and reports the unfinished items that it dropped', () => {
    const before = write(PLAN_STATUSES.map((status) => ({ id: status, content: status, status })));
    const { plan, dropped } = writePlan(before, []);
    expect(plan.todos).toEqual([]);
    expect(ids(dropped)).toEqual(['pending', 'in_progress', 'blocked']);
  });

  it('reserves explicit ids before it reuses any', () => {
    const before = write([{ content: 'A' }, { content: 'A' }]);
    const after = write([{ content: 'A' }, { id: 't1', content: 'Renamed' }, { content: 'A' }], before);
    expect(ids(after.todos)).toEqual(['t2', 't1', 't3']);
  });

  it.each([
    [
      [
        { id: 'x', content: 'A' },
        { id: 'x', content: 'B' },
      ],
      'duplicate_id',
      'todos[1].id: duplicate id "x"',
    ],
    [[{ content: ' \n' }], 'invalid_input', 'todos[0].content: expected text that is not blank, got " \\n"'],
    [[{}], 'invalid_input', 'todos[0].content: expected a string, but it is missing'],
    [
      [{ content: 'A', priority: 'p0' }],
      'invalid_input',
      'todos[0].priority: expected one of high, medium, low, got "p0"',
    ],
    [[{ content: 'A', due: 1 }], 'invalid_input', 'todos[0]: unknown field "due"'],
    [
      [{ content: '😀'.repeat(4001) }],
      'limit_exceeded',
      'todos[0].content: too large, expected at most 4000 characters',
    ],
  ])('refuses bad input %#', (items, code, message) => {
    expect(() => write(items)).toThrow(expect.objectContaining({ code, message }));
  });

  it('counts characters, not UTF-16 units', () => {
    expect(write([{ content: '😀'.repeat(4000) }]).todos).toHaveLength(1);
  });

  it('keeps order and fields, demotes all but the first active item, and starts none', () => {
    fc.assert(
      fc.property(anyItems, (items) => {
        const first = items.findIndex((item) => item.status === 'in_progress');
        const { plan, demoted } = writePlan(emptyPlan(), items);
        expect(plan.todos).toEqual(
          items.map((item, at) => ({
            id: expect.any(String),
            priority: 'medium',
            ...item,
            status: !item.status || (item.status === 'in_progress' && at !== first) ? 'pending' : item.status,
          })),
        );
        expect(demoted).toHaveLength(items.filter((item, at) => item.status === 'in_progress' && at > first).length);
        expect(write(plan.todos, plan)).toEqual(plan);
      }),
    );
  });

  it('reuses the first unclaimed id of the same content, else makes a short one that was never used', () => {
    fc.assert(
      fc.property(fc.array(anyItems), (writes) => {
        const everUsed = new Set();
        let plan = emptyPlan();
        for (const items of writes) {
          const next = write(items, plan);
          const claimed = new Set(ids(items));
          for (const [at, item] of items.entries()) {
            const { id } = next.todos[at];
            const expected =
              item.id ?? plan.todos.find((old) => old.content === item.content && !claimed.has(old.id))?.id;
            if (expected) expect(id).toBe(expected);
            else expect([everUsed.has(id), claimed.has(id), id.length <= 8]).toEqual([false, false, true]);
            claimed.add(id);
          }
          for (const id of ids(next.todos)) everUsed.add(id);
          plan = next;
        }
      }),
    );
  });
});

describe('updatePlan', () => {
  const plan = write([
    { id: 'a', content: 'A', status: 'in_progress', phase: 'One' },
    { id: 'b', content: 'B' },
    { id: 'c', content: 'C', status: 'blocked', blocker: 'A key' },
  ]);

  it('makes the item that it starts the active one', () => {
    const { plan: next, demoted } = updatePlan(plan, [{ id: 'b', status: 'in_progress' }]);
    expect([statuses(next), ids(demoted)]).toEqual([['pending', 'in_progress', 'blocked'], ['a']]);
    expect(statuses(plan)).toEqual(['in_progress', 'pending', 'blocked']);
  });

  it('clears a phase on request, and a blocker when its item is unblocked', () => {
    const next = updatePlan(plan, [
      { id: 'a', phase: '' },
      { id: 'c', status: 'pending' },
    ]).plan;
    expect(next.todos.map((item) => Object.keys(item).length)).toEqual([4, 4, 4]);
    expect(updatePlan(plan, [{ id: 'c', content: 'D' }]).plan.todos[2]).toMatchObject({
      content: 'D',
      blocker: 'A key',
    });
  });

  it('returns the same plan when nothing differs', () => {
    expect(updatePlan(plan, [{ id: 'a', status: 'in_progress', content: undefined }]).plan).toBe(plan);
  });

  it('refuses an unknown or repeated id', () => {
    expect(() => updatePlan(plan, [{ id: 'a', status: 'completed' }, { id: 'z' }])).toThrow(code('not_found'));
    expect(() => updatePlan(plan, [{ id: 'a' }, { id: 'a' }])).toThrow(code('duplicate_id'));
  });
});

describe('views', () => {
  it('count every status, round down, and take abandoned for neither completed nor open', () => {
    const { todos } = write([...PLAN_STATUSES, 'pending'].map((status) => ({ content: status, status })));
    expect(planProgress(todos)).toEqual({
      total: 6,
      pending: 2,
      in_progress: 1,
      completed: 1,
      blocked: 1,
      abandoned: 1,
      percentage: 16,
    });
    expect(openItems(todos).map((item) => item.status)).toEqual(['pending', 'in_progress', 'blocked', 'pending']);
    expect(planProgress([]).percentage).toBe(0);
  });

  it('list as actionable the items whose dependencies are completed, by priority and then list order', () => {
    fc.assert(
      fc.property(anyItems, (items) => {
        const { todos } = write(items);
        const expected = todos
          .filter((item) => ['pending', 'in_progress'].includes(item.status))
          .filter((item) =>
            (item.dependencies ?? []).every((id) => todos.some((it) => it.id === id && it.status === 'completed')),
          )
          .sort(
            (a, b) => ['high', 'medium', 'low'].indexOf(a.priority) - ['high', 'medium', 'low'].indexOf(b.priority),
          );
        expect(actionableItems(todos)).toEqual(expected);
      }),
    );
  });
});
