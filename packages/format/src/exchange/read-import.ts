import { PlanloomError } from '@planloom/core';
import type { ImportFormat, ImportSource } from '@planloom/core/internal';
import { isJsonObject } from '@planloom/core/internal';
import { readBeads } from './beads.js';
import { readMarkdown } from './markdown.js';
import { parseJson, unfenced } from './parse-json.js';
import { readPlanloomJson } from './planloom-json.js';
import { readTaskMaster, tagsIn } from './task-master.js';
import { readTaskwarrior } from './taskwarrior.js';

/** One JSON value, or the array of them when there is an object on each line. */
function parseDocument(text: string): unknown {
  const lines = text
    .split('\n')
    .map((line, at) => ({ record: line.trim().replace(/,$/, ''), at }))
    .filter(({ record }) => !/^($|\/\/|#)/.test(record));
  const [first = '', second = ''] = lines.slice(0, 2).map(({ record }) => record);
  if (!first.startsWith('{') || !first.endsWith('}') || !second.startsWith('{')) return parseJson(text, 'The file');
  return lines.map(({ record, at }) => parseJson(record, `Line ${at + 1}`));
}

function recognize(value: unknown): ImportFormat {
  const first = Array.isArray(value) ? (value[0] ?? { subject: '' }) : value;
  if (isJsonObject(first)) {
    if ('todos' in first || 'subject' in first) return 'json';
    if ('uuid' in first) return 'taskwarrior';
    if (!Array.isArray(value) && tagsIn(first).length > 0) return 'taskmaster';
    if ('_type' in first || ('title' in first && 'id' in first)) return 'beads';
  }
  throw new PlanloomError('invalid_input', 'This JSON is not in a format that Planloom knows', {
    hint: 'It reads its own export, Task Master, beads and Taskwarrior. Name one with --format to see what is missing.',
  });
}

/** Reads another tracker's file, in `format` or else in the one that its content shows. Throws on the first fault. */
export function readImport(content: string, now: Date, format?: ImportFormat): ImportSource {
  const text = unfenced(content);
  if (format === 'markdown' || (!format && !/^\s*(\{|\[\s*[{\]/]|\/[/*])/.test(text))) {
    const checklist = readMarkdown(text);
    if (checklist.items.length > 0) return { format: 'markdown', ...checklist };
    throw new PlanloomError(
      'invalid_input',
      `The file has no tasks: it ${format ? '' : 'is not JSON, and '}has no Markdown checklist`,
      {
        hint: 'A checklist item looks like "- [ ] Write tests".',
      },
    );
  }
  const value = parseDocument(text);
  const records = Array.isArray(value) ? value : [value];
  switch (format ?? recognize(value)) {
    case 'taskwarrior':
      return { format: 'taskwarrior', items: readTaskwarrior(records, now), ignored: [] };
    case 'taskmaster':
      return { format: 'taskmaster', ...readTaskMaster(value) };
    case 'beads':
      return { format: 'beads', ...readBeads(records) };
    default:
      return { format: 'json', ...readPlanloomJson(isJsonObject(value) && 'subject' in value ? records : value) };
  }
}
