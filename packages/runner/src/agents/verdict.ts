// The last line of an agent's last words says how it ended.

export const VERDICTS = { agent: ['DONE', 'QUESTION', 'UNFINISHED'], reviewer: ['APPROVE', 'CHANGES'] } as const;

export interface Verdict<Word> {
  word?: Word;
  /** What follows the word. */
  text: string;
  /** All that was said before it. */
  words: string;
}

/** These let work through, so they count only alone on the very last line. The others may go on for some lines. */
const CONSENTS = ['DONE', 'APPROVE'];
const LINES_BACK = 20;

export function verdictIn<Word extends string>(said: string, allowed: readonly Word[]): Verdict<Word> {
  const lines = said
    .replace(/\n\s*```\s*$/, '')
    .trimEnd()
    .split('\n');
  for (let at = lines.length - 1; at >= Math.max(0, lines.length - LINES_BACK); at--) {
    const [, open = '', first = '', colon, rest = ''] =
      /^[\s#>]*([*_`]*)(?:Verdict[*_]*:[*_` ]*)?([A-Z]+)[*_`]*(:|\s[-–—]\s)?[*_]*\s*(.*)$/.exec(lines[at] as string) ??
      [];
    const word = allowed.find((each) => each === first);
    const isLast = at === lines.length - 1;
    const fits = CONSENTS.includes(first)
      ? isLast && (colon || /^[\W_]*$/.test(rest))
      : colon || (isLast && rest === '');
    if (!word || !fits) continue;
    const text = [open && rest.endsWith(open) ? rest.slice(0, -open.length) : rest, ...lines.slice(at + 1)]
      .join('\n')
      .trim();
    return {
      word,
      text,
      words: lines
        .slice(0, at)
        .join('\n')
        .replace(/```\w*\s*$/, (fence) => (isLast && /```\s*$/.test(said) ? '' : fence))
        .trim(),
    };
  }
  return { text: '', words: said };
}
