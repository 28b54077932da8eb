// Only types come from pi, which is what lets one package load in both of its lines.

import type { ExtensionAPI, ToolDefinition } from '@mariozechner/pi-coding-agent';
import { AGENT_TOOLS, errorResult, hostSession, resolveOwner } from '@planloom/tools';
import { inArrivalOrder } from '@planloom/tools/internal';
import { registerCommands } from './commands.js';
import { projectTodos } from './project-todos.js';
import { withReminder } from './reminder.js';
import { renderers } from './render-tool.js';
import { sessionPlan } from './session-plan.js';
import { createWidget } from './widget.js';

/** Older pi takes only a throw for a failure, and shows the model only its message. */
function throwWithHint(error: unknown): never {
  throw new Error(errorResult(error).text);
}

function register(pi: ExtensionAPI): void {
  const todos = projectTodos(pi);
  const widget = createWidget();
  // pi runs a batch of calls in parallel. Its sequential mode would also hold up every other tool in the batch.
  const inOrder = inArrivalOrder();

  for (const tool of AGENT_TOOLS) {
    pi.registerTool({
      name: tool.name,
      label: tool.title,
      description: tool.description,
      promptSnippet: tool.title,
      parameters: tool.inputSchema as ToolDefinition['parameters'],
      prepareArguments(args) {
        try {
          return tool.prepare(args);
        } catch (error) {
          return throwWithHint(error);
        }
      },
      execute: (_id, args, signal, _onUpdate, ctx) =>
        inOrder(tool, async (since) => {
          const { text, details } = await tool.run(args, {
            plan: () => sessionPlan(pi, ctx),
            todos: () => todos.store(ctx),
            owner: resolveOwner(undefined, process.env, hostSession(ctx.sessionManager.getSessionId())),
            leases: todos.leases(ctx),
            signal,
            since,
          });
          if (tool.system === 'plan') widget.refresh(ctx);
          return {
            content: [text, ...todos.notices()].map((part) => ({ type: 'text' as const, text: part })),
            details,
          };
        }).catch(throwWithHint),
      ...renderers(tool),
    });
  }

  registerCommands(pi, todos, widget);
  pi.on('session_start', (_event, ctx) => widget.refresh(ctx));
  pi.on('session_tree', (_event, ctx) => widget.refresh(ctx));
  pi.on('context', withReminder);
}

/** The extension. `pi` is the host's `ExtensionAPI`, left untyped so that users need neither line's package. */
export default function planloom(pi: object): void {
  register(pi as ExtensionAPI);
}
