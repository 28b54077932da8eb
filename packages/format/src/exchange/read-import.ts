import { PlanloomError } from '@planloom/core';
import type { ImportFormat, ImportItem, ImportSource } from '@planloom/core/internal';
import { excerpt, isJsonObject, remark } from '@planloom/core/internal';
import { isBacklogTask, readBacklog } from './backlog.js';
import { readBeads } from './beads.js';
import { readChecklist } from './checklist.js';
import { readClaudeTasks } from './claude-tasks.js';
import type { Read } from './foreign-fields.js';
import { readGitHub } from './github.js';
import { isKiro, readKiro } from './kiro.js';
import { readMarkdown } from './markdown.js';
import { parseJson, unfenced } from './parse-json.js';
import { readPlanloomJson } from './planloom-json.js';
import { readRalph } from './ralph.js';
import { isSpecKit, readSpecKit } from './spec-kit.js';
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
  const records = Array.isArray(value) ? value : [value];
  const first = records.length > 0 ? records[0] : { subject: '' };
  if (isJsonObject(first)) {
    const isClaudes = (task: unknown): boolean =>
      isJsonObject(task) && !task.dependencies && ('blockedBy' in task || 'blocks' in task);
    if ('todos' in first || 'subject' in first)
      return !first.dependencies && records.some(isClaudes) ? 'claude' : 'json';
    if ('uuid' in first) return 'taskwarrior';
    if ('userStories' in first) return 'ralph';
    if (!Array.isArray(value) && tagsIn(first).length > 0) return 'taskmaster';
    if ('number' in first && 'title' in first) return 'github';
    if ('_type' in first || ('title' in first && 'id' in first)) return 'beads';
  }
  throw new PlanloomError('invalid_input', 'This JSON is not in a format that Planloom knows', {
    hint: 'Name one with --format to see what is missing. `planloom import --help` lists them.',
  });
}

function sourceOf({ ignored, ...read }: Read & { format: ImportFormat }): ImportSource {
  return { ...read, ignored: ignored.map(({ text }) => text), remarks: ignored };
}

function readJson(value: unknown, now: Date, format: ImportFormat = recognize(value)): Read & { format: ImportFormat } {
  const records = Array.isArray(value) ? value : [value];
  const only = (items: ImportItem[]): Read => ({ items, ignored: [] });
  const readers: Partial<Record<ImportFormat, () => Read>> = {
    taskwarrior: () => only(readTaskwarrior(records, now)),
    taskmaster: () => readTaskMaster(value),
    beads: () => readBeads(records, now),
    claude: () => only(readClaudeTasks(records)),
    ralph: () => only(readRalph(value)),
    github: () => only(readGitHub(records)),
  };
  return {
    format,
    ...(readers[format]?.() ?? readPlanloomJson(isJsonObject(value) && 'subject' in value ? records : value)),
  };
}

const CHECKLISTS = { markdown: readMarkdown, speckit: readSpecKit, kiro: readKiro };

/** Reads another tracker's file, in `format` or else in the one that its content shows. Throws on the first fault. */
export function readImport(content: string, now: Date, format?: ImportFormat): ImportSource {
  const text = unfenced(content);
  if (format === 'backlog' || (!format && isBacklogTask(text)))
    return readImportFiles([{ path: 'task.md', text }], now, 'backlog');
  if (format ? !(format in CHECKLISTS) : /^\s*(\{|\[\s*[{\]/]|\/[/*])/.test(text))
    return sourceOf(readJson(parseDocument(text), now, format));
  const checklist = readChecklist(text);
  const dialect = (format ??
    (isSpecKit(checklist) ? 'speckit' : isKiro(checklist) ? 'kiro' : 'markdown')) as keyof typeof CHECKLISTS;
  const read = CHECKLISTS[dialect](checklist);
  if (read.items.length > 0) return sourceOf({ format: dialect, ...read });
  throw new PlanloomError(
    'invalid_input',
    `The file has no tasks: it ${format ? '' : 'is not JSON, and '}has no Markdown checklist`,
    {
      hint: `A checklist item looks like "- [ ] ${dialect === 'speckit' ? 'T001 ' : ''}Write tests".`,
    },
  );
}

export interface ImportFile {
  /** With `/` between folders. */
  path: string;
  text: string;
}

/** Reads a tracker that keeps a file for each task: Backlog.md, Claude Code or pi-todo. */
export function readImportFiles(given: readonly ImportFile[], now: Date, format?: ImportFormat): ImportSource {
  const files = given.map(({ path, text }) => ({ path, text: unfenced(text) }));
  const isBacklog = format ? format === 'backlog' : files.some(({ text }) => isBacklogTask(text));
  const records = files
    .filter(({ path }) => !isBacklog && path.endsWith('.json'))
    .map(({ path, text }) => parseJson(text, path));
  const source = isBacklog ? { format: 'backlog' as const, ...readBacklog(files) } : readJson(records, now, format);
  const others = isBacklog
    ? []
    : files
        .filter(({ path }) => !path.endsWith('.json'))
        .map(({ path }) => remark(excerpt(path), 'it is no task file'));
  if (source.items.length > 0) return sourceOf({ ...source, ignored: [...source.ignored, ...others] });
  throw new PlanloomError('invalid_input', 'These files hold no tasks of Backlog.md, Claude Code or pi-todo', {
    hint: 'Import any other file by its name, one at a time.',
  });
}
