import { PlanloomError } from '@planloom/core';
import stripJsonComments from 'strip-json-comments';
import { excerpt } from '../text/safe-text.js';

/** JSON as people edit it, with comments and trailing commas. A fault is reported with `origin` and its line. */
export function parseJson(text: string, origin: string): unknown {
  try {
    return JSON.parse(stripJsonComments(text, { trailingCommas: true }));
  } catch (error) {
    const [reason = '', position] = (error as Error).message.split(/(?: in JSON)? at position /);
    const before = position && text.includes('\n') ? text.slice(0, Number.parseInt(position, 10)) : undefined;
    const line = before === undefined ? '' : ` on line ${before.split('\n').length}`;
    throw new PlanloomError('invalid_input', `${origin} is not valid JSON${line}: ${excerpt(reason, 120)}`);
  }
}
