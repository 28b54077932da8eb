import { expect, it } from 'vitest';
import { nextStep, tallyOf } from './next-step.js';

const [check, crash] = [
  { kind: 'check_failed', output: 'Oh' },
  { kind: 'failed', reason: 'it exited with 1', output: '' },
];
const conflict = { kind: 'conflict', files: ['a.txt'] };

/** The steps for a run of endings, each counted from the notes that those before it left. */
function play(...endings) {
  const notes = [];
  return endings.flatMap((ending) => {
    if (ending === 'answer') return notes.push({ by: 'ada', text: 'Question: Why?\nAnswer: So' }) && [];
    const { todo, work, note, pauseMs } = nextStep(ending, tallyOf(notes), { attempts: 3, log: 'the.log' });
    if (note) notes.push({ by: 'runner-1', text: note });
    return [todo, work, pauseMs].filter(Boolean).join(' ');
  });
}

it('parks at the limit of failures, and an answer gives fresh attempts', () => {
  expect(play(check, crash, check, 'answer', crash)).toEqual([
    'give_back keep',
    'give_back drop 2000',
    'park keep',
    'give_back drop 1000',
  ]);
});

it('counts conflicts apart, and questions and interruptions not at all', () => {
  const free = [{ kind: 'handed_back' }, { kind: 'interrupted' }, { kind: 'gone' }];
  expect(play(check, check, ...free)).toEqual([
    'give_back keep',
    'give_back keep',
    'give_back keep',
    'give_back stays',
    'leave drop',
  ]);
  expect(play(check, check, ...Array(5).fill(conflict)).slice(2)).toEqual([
    ...Array(4).fill('give_back drop'),
    'park drop',
  ]);
});

it('parks at once what changed nothing, and says where the log is', () => {
  expect(nextStep({ kind: 'unchanged', output: '' }, tallyOf([]), { attempts: 3, log: 'the.log' }).blocker).toContain(
    'the.log',
  );
});
