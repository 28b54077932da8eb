import type { Command } from '../command.js';
import { command } from '../command.js';
import { todoId } from '../parsing/usage.js';
import { report, textIn } from './shared.js';
import { editOutcome } from './status-command.js';

export const answer: Command = command({
  name: 'answer',
  args: '<id> [text…]',
  summary: "Answer a todo's question, so that it can go on",
  details:
    'The question and the answer stay as a note. "-" reads the text from stdin; without text, it only clears the blocker, and approves nothing.',
  json: 'the todo',
  examples: ['planloom answer 3 "Euros"'],
  completes: ['todo'],
  async run(context, [id, ...words]) {
    const ids = [todoId(id)];
    const patch =
      words.length > 0 ? { answer: await textIn(context, words.join(' '), 'answer') } : { clearBlocker: true };
    return editOutcome(context, ids, patch, false, ({ todo }) =>
      report(patch.answer ? 'Answered' : 'Cleared the blocker of', todo),
    );
  },
});
