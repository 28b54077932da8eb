import { PlanloomError } from '@planloom/core';
import type { ImportItem } from '@planloom/core/internal';
import { excerpt } from '@planloom/core/internal';
import MarkdownIt from 'markdown-it';

const DEEPEST_LIST = 200;
/** A list takes two levels. At its own limit the parser drops the rest of the file, so that limit is set past ours. */
const DEEPEST_LEVEL = DEEPEST_LIST * 2 + 1;
const parser = new MarkdownIt({ html: true, maxNesting: DEEPEST_LEVEL + 10 }).disable('inline');
type Token = ReturnType<typeof parser.parse>[number];

/** A box and what is in it. `[x](url)` and `[x][label]` are links. */
const BOX = /^\[\s*(?:([^\]\s]{1,2})\s*)?\](?![([])\s*/;
const STATUSES: ReadonlyMap<string, ImportItem['status'] | 'cancelled'> = new Map([
  ...['', '!', '?'].map((mark) => [mark, 'open'] as const),
  ...['x', '✓', '✔', '✔\ufe0f', '✅'].map((mark) => [mark, 'completed'] as const),
  ...['/', '>'].map((mark) => [mark, 'in_progress'] as const),
  ...['-', '~'].map((mark) => [mark, 'cancelled'] as const),
]);

/** Text copied from a web page or a terminal brings no-break spaces and colour codes, which would hide its list items. */
function asTyped(text: string): string {
  return text
    .replace(/[\u00a0\u202f]/g, ' ')
    .replace(/\p{Cc}\[[\d;]*m/gu, (code) => (code.startsWith('\u001b') ? '' : code));
}

/** Inline text as it was typed, on one line and without its escapes. Rendering it would make `__init__` into `init`. */
function sourceText(source: string): string {
  return source
    .replace(/\\([!-/:-@[-`{-~])|(`{1,8}).{0,4000}?\2/gs, (code, escaped) => escaped ?? code)
    .replace(/\n[ \t]*/g, ' ')
    .trim();
}

function readTask(inline: Token, headings: readonly string[]): Omit<ImportItem, 'key'> | undefined {
  const box = BOX.exec(inline.content);
  const mark = box?.[1]?.toLowerCase() ?? '';
  // `[1]` and `[UI]` are references and labels, not boxes.
  if (!box || (!STATUSES.has(mark) && /[\p{L}\p{N}]/u.test(mark))) return undefined;
  const text = inline.content.slice(box[0].length).trim();
  const subject = sourceText(text);
  const status = /^~~[^~]+~~($|\s*[-–—(:])/.test(text) ? 'cancelled' : (STATUSES.get(mark) ?? 'open');
  return {
    subject,
    description: '',
    status: status === 'cancelled' ? 'open' : status,
    dependsOn: [],
    metadata: headings.length > 0 ? { section: headings.join(' / ') } : {},
    skip: subject === '' ? 'it has no text' : status === 'cancelled' ? 'cancelled' : undefined,
    changes: status === 'open' && mark !== '' ? [`the mark [${mark}] became open`] : [],
  };
}

/** The task list items of a Markdown file. Whatever else is inside an item becomes its description. */
export function readMarkdown(text: string): { items: ImportItem[]; ignored: string[] } {
  const tokens = parser.parse(asTyped(text), {});
  const items: ImportItem[] = [];
  const ignored: string[] = [];
  const headings: string[] = [];
  const repeats = new Map<string, number>();
  /** For each list item that the walk is inside, the nearest task. */
  const inside: (ImportItem | undefined)[] = [];
  const describe = (item: ImportItem, more: string): void => {
    item.description += (item.description && '\n') + more;
  };

  for (const [at, token] of tokens.entries()) {
    const parent = inside.at(-1);
    const startsItem = token.type === 'inline' && tokens[at - 2]?.type === 'list_item_open';
    const opener = tokens[at - 1];
    const line = `line ${(token.map?.[0] ?? 0) + 1}`;
    if (token.level > DEEPEST_LEVEL)
      throw new PlanloomError('limit_exceeded', `${line}: nested too deeply, expected at most ${DEEPEST_LIST} levels`);
    if (token.type === 'list_item_open') inside.push(parent);
    else if (token.type === 'list_item_close') inside.pop();
    else if (token.type === 'inline' && opener?.type === 'heading_open' && inside.length === 0) {
      const level = Number(opener.tag.slice(1));
      headings.length = level - 1;
      headings[level - 1] = sourceText(token.content);
    } else if (startsItem) {
      const task = readTask(token, headings.filter(Boolean));
      if (task) {
        // Line numbers move as the file is edited, so a task is known by its place in the outline and its text.
        const name = [...(parent ? [parent.identity] : headings), task.subject].filter(Boolean).join(' / ');
        repeats.set(name, (repeats.get(name) ?? 0) + 1);
        const item = { ...task, key: line, identity: `${name} #${repeats.get(name)}`, parent: parent?.key };
        if (parent?.skip === 'cancelled' && item.status !== 'completed') item.skip ??= 'cancelled';
        items.push(item);
        inside[inside.length - 1] = item;
      } else if (parent) describe(parent, `- ${token.content}`);
      else ignored.push(`${line}: "${excerpt(token.content)}" has no checkbox`);
    } else if (parent && token.content) describe(parent, token.content.trimEnd());
    for (const note of strayBoxes(token, startsItem)) ignored.push(note);
  }
  return { items, ignored };
}

/** Lines that look like tasks but are no list items to Markdown: `-[ ]`, a bare box, or one too far in or inside HTML. */
function strayBoxes({ content, map, type }: Token, startsItem: boolean): string[] {
  if (!map || type === 'fence' || content.startsWith('<!--')) return [];
  return content
    .split('\n')
    .flatMap((text, at) =>
      !(startsItem && at === 0) && /^\s*(([-*+•–]|\d+[.)])\s*)?\[[ xX]?\](?![([:])/.test(text)
        ? [
            `line ${map[0] + at + 1}: "${excerpt(text.trim())}" is not a list item; check its dash, its indent and the blank line above`,
          ]
        : [],
    );
}
