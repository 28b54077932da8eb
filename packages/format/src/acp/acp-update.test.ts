import { PLAN_STATUSES, PRIORITIES } from '@planloom/core';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fromAcpUpdate, toAcpUpdate } from './acp-update.js';

const items = PLAN_STATUSES.map((status) => ({
  id: status,
  content: 'Do',
  status,
  priority: 'low',
  phase: 'One',
  ...(status === 'blocked' && { blocker: 'A key' }),
}));
const shown = (entries) => entries.map(({ status, content }) => `${status} ${content}`);

it('says what each kind of client understands, and never passes dropped work off as completed', () => {
  expect(shown(toAcpUpdate(items, 'acp').entries)).toEqual([
    'pending Do',
    'in_progress Do',
    'completed Do',
    'pending [blocked] Do (A key)',
    'pending [abandoned] Do',
  ]);
  expect(shown(toAcpUpdate(items, 'acp-v2').plan.entries).slice(3)).toEqual(['_blocked Do', 'cancelled Do']);
  expect(toAcpUpdate(items, 'acp-native').entries[3]).toMatchObject({
    status: 'blocked',
    phase: 'One',
    blocker: 'A key',
  });
});

it('recovers the exact plan from every form', () => {
  const text = fc.oneof(fc.string(), fc.constant('[blocked] Do'));
  const item = fc.record(
    {
      id: text,
      content: text,
      status: fc.constantFrom(...PLAN_STATUSES),
      priority: fc.constantFrom(...PRIORITIES),
      phase: text,
      blocker: text,
      dependencies: fc.array(text),
    },
    { requiredKeys: ['id', 'content', 'status', 'priority'] },
  );
  fc.assert(
    fc.property(fc.array(item), fc.constantFrom('acp', 'acp-v2', 'acp-native'), (plan, form) => {
      expect(fromAcpUpdate(JSON.parse(JSON.stringify(toAcpUpdate(plan, form))))).toEqual(plan);
    }),
  );
});

it("reads another agent's entries, and refuses other updates", () => {
  const entries = [{ content: 'Do', priority: 'high', status: 'cancelled' }];
  expect(fromAcpUpdate({ entries })).toEqual([{ id: '1', content: 'Do', priority: 'high', status: 'abandoned' }]);
  expect(() => fromAcpUpdate({ sessionUpdate: 'tool_call' })).toThrow('ACP plan update');
});
