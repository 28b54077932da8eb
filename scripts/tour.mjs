// Real commands, on a list in a temporary folder.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const PLAN = [
  { content: 'Reproduce the crash', status: 'completed', phase: 'Investigate' },
  { content: 'Write the fix', status: 'in_progress', phase: 'Repair' },
  { content: 'Deploy', status: 'blocked', blocker: 'Needs production access', phase: 'Repair', dependencies: ['t2'] },
];

const STAND_IN = 'echo done > todo-$PLANLOOM_TODO.txt';

const STOPS = {
  'Project todos outlive a conversation, and know what blocks them.': [
    ['add', 'Design the schema'],
    ['add', 'Write the API', '--dep', '1', '-p', 'high'],
    ['add', 'Write the docs', '--dep', '1'],
    ['done', '1'],
  ],
  'A claim gives the best ready todo to exactly one worker.': [['claim', '--owner', 'agent-1'], ['list']],
  "A session plan is an agent's checklist. Every change can be rewound.": [
    ['plan', 'write', 'plan.json'],
    ['plan', 'set', 't2', 'abandoned'],
    ['plan', 'rewind'],
  ],
  'The runner lands checked work on a branch. This agent is a stand-in, one line of shell; yours would be --agent claude.':
    [
      ['release', '2', '--owner', 'agent-1'],
      ['run', '--exec', STAND_IN, '--check', 'git diff --check HEAD'],
    ],
};

export function tour(bin) {
  const cwd = mkdtempSync(join(tmpdir(), 'planloom-tour-'));
  const own = Object.entries(process.env).filter(([name]) => !/^(PI_|PLANLOOM_|GIT_)/.test(name));
  const env = { ...Object.fromEntries(own), PI_CODING_AGENT_DIR: cwd };
  try {
    for (const line of [
      'init',
      'config user.name Tour',
      'config user.email tour@example.com',
      'commit --allow-empty --no-gpg-sign --no-verify -m Start',
    ])
      execFileSync('git', line.split(' '), { cwd, env, stdio: 'ignore' });
    writeFileSync(join(cwd, 'plan.json'), JSON.stringify(PLAN));
    for (const [story, commands] of Object.entries(STOPS)) {
      console.log(`\n# ${story}`);
      for (const args of commands) {
        console.log(`$ planloom ${args.map((word) => (word.includes(' ') ? `'${word}'` : word)).join(' ')}`);
        execFileSync(process.execPath, [bin, ...args], { cwd, env, stdio: 'inherit' });
      }
    }
    console.log('\nThat was in a temporary folder. Next: npm start -- --help');
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}
