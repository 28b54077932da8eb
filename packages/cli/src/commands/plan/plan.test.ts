import { fromAcpUpdate } from '@planloom/format';
import { expect, it } from 'vitest';
import { shell } from '../../testing/shell.js';

const PLAN = [
  { id: 'find', content: 'Find the leak', status: 'completed', phase: 'Investigate' },
  { id: 'fix', content: 'Fix it', status: 'in_progress', phase: 'Repair' },
  { id: 'guess', content: 'Restart nightly', status: 'abandoned', phase: 'Investigate' },
  {
    id: 'ship',
    content: 'Deploy',
    status: 'blocked',
    blocker: 'Needs access',
    priority: 'high',
    dependencies: ['fix'],
    phase: 'Repair',
  },
  { content: 'Tell the team' },
];
const files = { 'app/plan.json': JSON.stringify({ todos: PLAN }) };

it('writes, shows and changes a plan', async () => {
  expect(
    await shell({ files }).transcript(
      'plan write plan.json',
      'plan progress',
      'plan actionable',
      'plan --format markdown',
      'plan set t1 in-progress',
      'plan set nope done',
      'plan set fix later',
      'plan promote',
      'plan promote',
      'call todo {"action":"progress"}',
    ),
  ).toMatchInlineSnapshot(`
    "
    $ planloom plan write plan.json
    ██░░░░░░░░ 20%  1/5 done, 1 blocked, 1 abandoned
    Investigate
      [x] Find the leak (find)
      [-] Restart nightly (guess, abandoned)
    Repair
      [>] Fix it (fix)
      [!] Deploy (ship, high, after fix)
          ↳ Needs access
    Other
      [ ] Tell the team (t1)
    $ planloom plan progress
    ██░░░░░░░░ 20%  1/5 done, 1 blocked, 1 abandoned
    1 pending, 1 in_progress, 1 completed, 1 blocked, 1 abandoned
    $ planloom plan actionable
    [>] Fix it (fix)
    [ ] Tell the team (t1)
    $ planloom plan --format markdown
    ## Investigate

    - [x] Find the leak
    - [ ] ~~Restart nightly~~

    ## Repair

    - [ ] Fix it *(in progress)*
    - [ ] Deploy *(blocked)*
      - Blocker: Needs access

    ## Other

    - [ ] Tell the team
    $ planloom plan set t1 in-progress
    ██░░░░░░░░ 20%  1/5 done, 1 blocked, 1 abandoned
    Investigate
      [x] Find the leak (find)
      [-] Restart nightly (guess, abandoned)
    Repair
      [ ] Fix it (fix)
      [!] Deploy (ship, high, after fix)
          ↳ Needs access
    Other
      [>] Tell the team (t1)
    Demoted to pending, as only one item can be in progress: fix (Fix it)
    $ planloom plan set nope done
    Error: The plan has no item with id "nope"
    Its ids are "find", "fix", "guess", "ship", "t1".
    [exit 1]
    $ planloom plan set fix later
    Error: status: expected one of pending, in_progress, completed, blocked, abandoned, got "later"
    [exit 2]
    $ planloom plan promote
    Promoted 3 todos
      #1 open    Fix it
      #2 waiting Deploy  waits: Needs access  blocked by #1  (high)
      #3 open    Tell the team
    $ planloom plan promote
    Promoted 0 todos; 3 already there
    $ planloom call todo {"action":"progress"}
    20% of 5 items completed: 1 pending, 1 in_progress, 1 completed, 1 blocked, 1 abandoned
    "
  `);
});

it('rewinds, branches and lists sessions', async () => {
  const sh = shell({ files: { 'app/plan.json': '[{"content": "One"},] // by hand' } });
  expect(
    await sh.transcript(
      'plan write plan.json',
      'plan branch spike',
      'plan set t1 blocked --blocker "No key"',
      'plan rewind',
      'plan rewind 2',
      'plan rewind --to 3',
      'plan switch main',
      'plan switch nope',
      'plan branch spike',
      'plan log',
      'plan sessions',
      'plan --session other',
    ),
  ).toMatchInlineSnapshot(`
    "
    $ planloom plan write plan.json
    ░░░░░░░░░░ 0%  0/1 done
    [ ] One (t1)
    $ planloom plan branch spike
    On new branch spike
    ░░░░░░░░░░ 0%  0/1 done
    [ ] One (t1)
    $ planloom plan set t1 blocked --blocker "No key"
    ░░░░░░░░░░ 0%  0/1 done, 1 blocked
    [!] One (t1)
        ↳ No key
    $ planloom plan rewind
    Rewound to entry 1
    ░░░░░░░░░░ 0%  0/1 done
    [ ] One (t1)
    $ planloom plan rewind 2
    Error: This branch goes back only 1 step
    \`planloom plan log\` shows the entries.
    [exit 1]
    $ planloom plan rewind --to 3
    Rewound to entry 3
    ░░░░░░░░░░ 0%  0/1 done, 1 blocked
    [!] One (t1)
        ↳ No key
    $ planloom plan switch main
    On branch main
    ░░░░░░░░░░ 0%  0/1 done
    [ ] One (t1)
    $ planloom plan switch nope
    Error: There is no branch "nope"
    Branches: spike, main
    [exit 1]
    $ planloom plan branch spike
    Error: Branch "spike" already exists
    Switch to it, or choose another name.
    [exit 1]
    $ planloom plan log
      6 main  switch at entry 1  0/1 done, just now
      5 spike rewind at entry 3  0/1 done, just now
      4 spike rewind at entry 1  0/1 done, just now
      3 spike update t1 blocked  0/1 done, just now
      2 spike branch at entry 1  0/1 done, just now
    * 1 main  write  1 added  0/1 done, just now
    $ planloom plan sessions
    default  0/1 done, just now
    $ planloom plan --session other
    The plan of session "other" is empty. Session "default" has a plan: \`planloom plan --session default\`.
    "
  `);
});

it('wraps the checklist on a narrow terminal', async () => {
  expect(
    await shell({ files, columns: 30, env: { NO_COLOR: '1' } }).transcript('plan write plan.json'),
  ).toMatchInlineSnapshot(`
    "
    $ planloom plan write plan.json
    ██░░░░░░░░ 20%  1/5 done, 1
      blocked, 1 abandoned
    Investigate
      [x] Find the leak (find)
      [-] Restart nightly (guess,
          abandoned)
    Repair
      [>] Fix it (fix)
      [!] Deploy (ship, high,
          after fix)
          ↳ Needs access
    Other
      [ ] Tell the team (t1)
    "
  `);
});

it.each(['acp', 'acp-v2', 'acp-native'])('prints %s on one line', async (format) => {
  const sh = shell();
  const items = await sh.json('plan write - --session a', JSON.stringify(PLAN));
  const [line, ...rest] = (await sh.exec(`plan --session latest --format ${format}`)).stdout.split('\n');
  expect([fromAcpUpdate(JSON.parse(line)), rest]).toEqual([items, ['']]);
});

it('keeps the plan when the input is broken', async () => {
  const sh = shell({ files, env: { PLANLOOM_SESSION: 'mine' } });
  const items = await sh.json('plan write plan.json');
  for (const input of ['', '{}', '{"todos":null}', 'null', '[{"content":"A"'])
    expect((await sh.exec('plan write', input)).status).toBe(1);
  expect(await sh.json('plan --session mine')).toEqual(items);
});
