import type { Context } from '../context.js';
import { QUIT_SIGNALS } from './interruption.js';

const ENTER = '\u001b[?1049h\u001b[?25l';
const LEAVE = '\u001b[?25h\u001b[?1049l';
const HOME = '\u001b[H';
const CLEAR_ROW = '\u001b[2K';
const CLEAR_BELOW = '\u001b[J';
const QUIT_KEYS = ['q', 'Q', '\u0003', '\u0004'];

export interface LiveScreen {
  /** Shows `rows`, unless they are what is there already. */
  draw(rows: readonly string[]): void;
  /** Resolves when the user leaves. The terminal is then as it was. */
  closed: Promise<void>;
}

/** On a terminal, a full-screen view that is drawn over. In a pipe or for JSON, each frame follows the last. */
export function openLiveScreen({ host: { process }, out, flags }: Context, onResize: () => void): LiveScreen {
  const { stdin, stdout } = process;
  const isFullScreen = out.isTerminal && !flags.json;
  const hasKeys = isFullScreen && stdin.isTTY;
  let shown: string | undefined;
  let isOpen = true;

  const closed = new Promise<void>((resolve) => {
    const resized = (): void => {
      shown = undefined;
      onResize();
    };
    const pressed = (keys: Buffer): void => {
      if (QUIT_KEYS.some((key) => keys.includes(key))) close();
    };
    const close = (): void => {
      isOpen = false;
      for (const signal of QUIT_SIGNALS) process.off(signal, close);
      process.off('exit', close);
      if (hasKeys) stdin.off('data', pressed).setRawMode(false).pause();
      if (isFullScreen) stdout.off('resize', resized).write(LEAVE);
      resolve();
    };
    for (const signal of QUIT_SIGNALS) process.on(signal, close);
    process.on('exit', close);
    stdout.once('error', close);
    if (hasKeys) stdin.setRawMode(true).on('data', pressed);
    if (isFullScreen) stdout.on('resize', resized).write(ENTER);
  });

  return {
    closed,
    draw(rows) {
      if (!isOpen || rows.join('\n') === shown) return;
      shown = rows.join('\n');
      if (flags.json) out.text(shown);
      else if (!isFullScreen) out.text(`${shown}\n`);
      else {
        const visible = [...rows.slice(0, out.size().rows - 1), ''].map((row) => CLEAR_ROW + row);
        stdout.write(
          `${HOME}${visible.join('\r\n')}${CLEAR_BELOW}\u001b[${out.size().rows}H${hasKeys ? 'q' : 'Ctrl-C'} to quit`,
        );
      }
    },
  };
}
