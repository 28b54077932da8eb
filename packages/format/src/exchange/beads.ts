import { isJsonObject, quote } from '@planloom/core';
import * as z from 'zod/mini';
import { foreignId, foreignItem, optionalText, parseRecord, withTimes } from './foreign-fields.js';
import type { ImportItem } from './import-source.js';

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
const DROPPED =
  /^\W*(closed\W+)?((as|is)\s+)?(an?\s+)?(cancell?ed|abandoned|aborted|rejected|obsolete|superseded|duplicate|dropped|invalid|failed|won\W?t\W?(fix|do)|will not|not\W?(planned|needed|doing)|no longer|out of scope)\b/i;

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
  if (item.status === 'completed' && DROPPED.test(other.close_reason ?? ''))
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
