import { expect, it } from 'vitest';
import { shell } from '../testing/shell.js';

it('tells what happened overnight, takes it back, and prunes', async () => {
  const { exec, transcript, wait } = shell();
  for (const line of ['add Schema', 'add API --dep 1', 'add Docs']) await exec(line);
  wait(24 * 60);
  for (const line of [
    'claim',
    'done 1 --note "Used UUIDs"',
    'edit 2 --subject "REST API"',
    'block 2 Which version?',
    'rm 3',
    'claim 1',
  ])
    await exec(`${line} --owner agent`);
  wait(8 * 60);
  expect(
    await transcript(
      'log --since 12h',
      'log 2',
      'undo 8',
      'undo 8',
      'undo 2',
      'undo 4',
      'undo 99',
      'rm 3',
      'undo',
      'log --limit 2',
      'prune --older-than 1d --dry-run',
      'prune --older-than 1d',
      'undo',
      'prune',
    ),
  ).toMatchInlineSnapshot(`
    "
    $ planloom log --since 12h
    8  8h ago  agent  deleted #3 Docs
    7  8h ago  agent  asked on #2 REST API  "Which version?"
    6  8h ago  agent  edited #2 REST API  subject: "API" → "REST API"
    5  8h ago  agent  completed #1 Schema  note: "Used UUIDs"
    4  8h ago  agent  claimed #1 Schema

    Completed 1: #1
    Added 0
    Asked 1: #2
    Deleted 1: #3
    $ planloom log 2
    7  8h ago   agent  asked on #2 REST API
         "Which version?"
    6  8h ago   agent  edited #2 REST API
         subject: "API" → "REST API"
    2  32h ago  ada    added #2 API
    $ planloom undo 8
    Undid 8: agent deleted #3
      Brought back #3 Docs
    $ planloom undo 8
    Error: Entry 8 is already undone, by entry 9
    To bring it back, undo 9.
    [exit 1]
    $ planloom undo 2
    Error: Cannot undo entry 2: the subject and blocker of todo #2 changed since
    Entry 7, by "agent", did that. Undo it first.
    [exit 1]
    $ planloom undo 4
    Error: Cannot undo entry 4: the status and claim of todo #1 changed since
    Entry 5, by "agent", did that. Undo it first.
    [exit 1]
    $ planloom undo 99
    Error: There is no entry 99, or it was pruned
    \`planloom log\` shows the entries.
    [exit 1]
    $ planloom rm 3
    Deleted #3 Docs
    \`planloom undo\` brings it back.
    $ planloom undo
    Undid 10: ada deleted #3
      Brought back #3 Docs
    $ planloom log --limit 2
    11  just now  ada  undid 10 on #3 Docs
    10  just now  ada  deleted #3 Docs
    $ planloom prune --older-than 1d --dry-run
    Would free 1 kB
      History: 3 entries
      Plans: 0 entries, with 0 whole sessions
      Runner: 0 logs
    $ planloom prune --older-than 1d
    Freed 1 kB
      History: 3 entries
      Plans: 0 entries, with 0 whole sessions
      Runner: 0 logs
    $ planloom undo
    Error: There is no change by "ada" to undo
    \`planloom log\` shows the entries.
    [exit 1]
    $ planloom prune
    Error: Expected --older-than, such as --older-than 90d
    [exit 2]
    "
  `);
});
