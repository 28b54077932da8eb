// The events are cut down from what each agent printed on a scripted model.
import { expect, it } from 'vitest';
import { readClaude } from './claude.js';
import { readCodex } from './codex.js';
import { readOpencode, readOpencodeLog } from './opencode.js';
import { readPi } from './pi.js';

function read(reader, ...events) {
  const reading = { words: '', isComplete: false };
  for (const event of [{ type: 'unheard_of', message: 7, item: null, part: [] }, ...events]) reader(reading, event);
  return reading;
}
const usage = { inputTokens: 30, outputTokens: 10 };

it('reads Claude Code', () => {
  const totals = {
    type: 'result',
    subtype: 'success',
    total_cost_usd: 0.5,
    usage: { input_tokens: 10, cache_read_input_tokens: 20, output_tokens: 10 },
  };
  const failed = (error, status, result) => [
    { type: 'assistant', error, api_error_status: status },
    { ...totals, is_error: true, terminal_reason: 'api_error', api_error_status: status, result },
  ];
  const retry = { type: 'system', subtype: 'api_retry', error: 'unknown', error_status: null };
  const limit = { type: 'rate_limit_event', rate_limit_info: { status: 'rejected', resetsAt: 2e9 } };
  expect(read(readClaude, retry, { ...totals, is_error: false, result: 'DONE' })).toEqual({
    words: 'DONE',
    isComplete: true,
    usage: { ...usage, costUsd: 0.5 },
  });
  expect(read(readClaude, limit, ...failed('rate_limit', 429, 'Wait')).trouble).toMatchObject({
    kind: 'limit',
    resetAt: 2e12,
  });
  const others = [
    [retry],
    failed('server_error', 503, 'Busy'),
    failed('authentication_failed', 401, 'No'),
    failed('max_output_tokens', null, 'Too much'),
    [{ ...totals, is_error: true, terminal_reason: 'budget_exhausted' }],
  ];
  expect(others.map((events) => read(readClaude, ...events).trouble.kind)).toEqual([
    'outage',
    'outage',
    'login',
    'cut',
    'budget',
  ]);
});

it('reads Codex', () => {
  const failed = (message) => read(readCodex, { type: 'turn.failed', error: { message } }).trouble;
  const events = [
    { type: 'error', message: 'Reconnecting... 1/5' },
    { type: 'item.completed', item: { type: 'agent_message', text: 'DONE' } },
    { type: 'turn.completed', usage: { input_tokens: 30, output_tokens: 10 } },
  ];
  expect(read(readCodex, ...events)).toEqual({ words: 'DONE', isComplete: true, usage });
  expect(failed('You’ve hit your usage limit. Or try again at Jan 5th, 2030 4:57 PM.')).toMatchObject({
    kind: 'limit',
    resetAt: new Date(2030, 0, 5, 16, 58).getTime(),
  });
  const others = [
    'unexpected status 401 Unauthorized',
    'unexpected status 503',
    'stream disconnected before completion',
    'Incomplete response returned, reason: max_output_tokens',
    'No such model',
  ];
  expect(others.map((message) => failed(message).kind)).toEqual(['login', 'outage', 'outage', 'cut', 'error']);
});

it('reads opencode, and its log while it retries in silence', () => {
  const step = (reason) => ({
    type: 'step_finish',
    part: { reason, cost: 0.25, tokens: { input: 10, output: 5, cache: { read: 5 } } },
  });
  const reading = read(readOpencode, step('tool-calls'), { type: 'text', part: { text: 'DONE' } }, step('stop'));
  expect(reading).toEqual({ words: 'DONE', isComplete: true, usage: { ...usage, costUsd: 0.5 } });
  expect([
    read(readOpencode, step('length')).isComplete,
    read(readOpencode, { type: 'error', error: { data: { statusCode: 401 } } }).trouble.kind,
  ]).toEqual([false, 'login']);
  readOpencodeLog(
    reading,
    'level=ERROR message="stream error" modelID=m small=false agent=build error.error="AI_APICallError: The usage limit has been reached"',
  );
  expect(reading.trouble).toEqual({ kind: 'limit', text: 'The usage limit has been reached' });
});

it('reads pi', () => {
  const end = (stopReason, more) => ({
    type: 'message_end',
    message: { role: 'assistant', stopReason, usage: { input: 15, output: 5, cost: { total: 0.25 } }, ...more },
  });
  const limit = end('error', { errorMessage: '429: {"resets_at":2000000000}' });
  expect(read(readPi, limit, end('stop', { content: [{ text: 'DONE' }] }))).toEqual({
    words: 'DONE',
    isComplete: true,
    usage: { ...usage, costUsd: 0.5 },
  });
  expect([read(readPi, limit).trouble, read(readPi, end('length')).isComplete]).toMatchObject([
    { kind: 'limit', resetAt: 2e12 },
    false,
  ]);
});
