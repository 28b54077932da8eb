import type { Theme } from '@mariozechner/pi-coding-agent';
import { type Line, lineText, type Paint } from '@planloom/format';
import { fitLine } from '@planloom/format/terminal';

/** What pi draws. It stops with an error on a row that is wider than `width`. */
export interface Component {
  render(width: number): string[];
  invalidate(): void;
}

const COLORS = { muted: 'muted', success: 'success', active: 'accent', warning: 'warning' } as const;

export function component(lines: readonly Line[], theme: Theme): Component {
  const paint: Paint = (tone, text) => (tone === 'heading' ? theme.bold(text) : theme.fg(COLORS[tone], text));
  // pi renders on every keystroke and streamed token.
  let drawn: { width: number; rows: string[] } | undefined;
  return {
    render(width) {
      if (drawn?.width !== width) {
        drawn = { width, rows: lines.flatMap((line) => fitLine(line, width)).map((row) => lineText(row, paint)) };
      }
      return drawn.rows;
    },
    invalidate() {
      drawn = undefined;
    },
  };
}
