import type { ExtensionContext } from '@mariozechner/pi-coding-agent';
import { openItems } from '@planloom/core';
import { checklist, lineText, progressBar } from '@planloom/format';
import { component } from './component.js';
import { planIn } from './session-plan.js';

const KEY = 'planloom';
/** pi's own limit for a widget. */
const MOST_LINES = 10;

export interface Widget {
  hidden: boolean;
  refresh(ctx: ExtensionContext): void;
}

/** The live checklist above the editor. A finished plan shrinks to its progress bar. */
export function createWidget(): Widget {
  return {
    hidden: false,
    refresh({ ui, hasUI, sessionManager }) {
      if (!hasUI) return;
      const { todos } = planIn(sessionManager.getBranch());
      if (this.hidden || todos.length === 0) {
        ui.setWidget(KEY, undefined);
        return;
      }
      // Without `hang` a line is cut rather than wrapped, so the widget keeps its height.
      const lines = (openItems(todos).length > 0 ? checklist(todos, MOST_LINES) : [progressBar(todos)]).map(
        ({ spans }) => ({ spans }),
      );
      let isDrawn = false;
      ui.setWidget(KEY, (_tui, theme) => {
        isDrawn = true;
        return component(lines, theme);
      });
      // In RPC mode pi ignores a component, but passes plain lines on to its client.
      if (!isDrawn)
        ui.setWidget(
          KEY,
          lines.map((line) => lineText(line)),
        );
    },
  };
}
