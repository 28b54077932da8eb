import type { ImportItem } from '@planloom/core/internal';
import { isJsonObject, quote } from '@planloom/core/internal';
import * as z from 'zod/mini';
import { foreignId, foreignItem, optionalText, parseRecord, withTimes } from './foreign-fields.js';

const issueSchema = z.looseObject({
  id: foreignId,
  title: z.string(),
  description: optionalText,
  status: optionalText,
  priority: z.optional(z.unknown()),
  close_reason: optionalText,
  dependencies: z.nullish(z.array(z.looseObject({ depends_on_id: foreignId, type: optionalText }))),
});

const DIALECT = {
  started: ['hooked'],
  priorities: { 0: 'high', 1: 'high', 2: 'medium', 3: 'low', 4: 'low' },
  rounded: ['0', '4'],
} as const;

/** beads closes dropped work as it does finished work. Only how the reason opens tells them apart. */
const PREAMBLE = /^\W*(closed\W+)?((as|is)\s+)?(an?\s+)?/i;
const DROPPED =
  /^(cancell?ed|abandoned|obsolete|superseded|won\W?t\W?(fix|do)|will not|not\W?(planned|needed|doing)|no longer (needed|relevant|required)|out of scope)\b/i;
/** These can also open an account of a fix, as in "Duplicate rows are now removed". */
const DROPPED_IF_ALONE =
  /^(duplicate|dropped|invalid|failed|rejected|aborted)(\s*$|\s*[^\w\s]|\s+(of|by|in|as|because|since|due)\b)/i;

function wasDropped(reason: string): boolean {
  return [DROPPED, DROPPED_IF_ALONE].some((pattern) => pattern.test(reason.replace(PREAMBLE, '')));
}

function readIssue(record: unknown, at: number): ImportItem {
  const { id, title, description, status, priority, dependencies, created_at, updated_at, ...other } = parseRecord(
    issueSchema,
    record,
    'issues',
    at,
  );
  const item = foreignItem(
    { key: id, subject: title, description: description ?? '', dependsOn: [] },
    { status, priority, other },
    DIALECT,
  );
  if (item.status === 'completed' && wasDropped(other.close_reason ?? ''))
    item.skip = `closed as ${quote(other.close_reason)}`;

  const links: unknown[] = [];
  for (const link of dependencies ?? []) {
    const type = link.type?.trim().toLowerCase() || 'blocks';
    if (type === 'blocks') item.dependsOn.push(link.depends_on_id);
    else if (type === 'parent-child' && !item.parent) item.parent = link.depends_on_id;
    else {
      links.push(link);
      item.changes.push(
        `its ${quote(type)} link to ${quote(link.depends_on_id)} is kept in metadata, and blocks nothing`,
      );
    }
  }
  if (links.length > 0) item.metadata.links = links;
  return withTimes(item, { createdAt: created_at, updatedAt: updated_at });
}

/** beads' `issues.jsonl`. Records with another `_type`, such as memories, are no issues. */
export function readBeads(records: readonly unknown[]): { items: ImportItem[]; ignored: string[] } {
  const items: ImportItem[] = [];
  const ignored: string[] = [];
  for (const [at, record] of records.entries()) {
    const type = isJsonObject(record) ? (record._type ?? 'issue') : 'issue';
    if (type === 'issue') items.push(readIssue(record, at));
    else ignored.push(`record ${at + 1}: of type ${quote(type)}`);
  }
  return { items, ignored };
}
