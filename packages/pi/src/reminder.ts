import type { ContextEvent, ExtensionContext } from '@mariozechner/pi-coding-agent';
import { planReminder } from '@planloom/format';
import { planIn } from './session-plan.js';

/**
 * Puts the plan, as it was at the last compaction, right after the summary. The message is sent but not stored,
 * and never changes, so it neither piles up nor spoils the prompt cache. Later changes show in their tool results.
 */
export function withReminder(
  { messages }: ContextEvent,
  { sessionManager }: ExtensionContext,
): Pick<ContextEvent, 'messages'> | undefined {
  const summary = messages.findLast((message) => message.role === 'compactionSummary');
  if (!summary) return undefined;
  const branch = sessionManager.getBranch();
  const content = planReminder(
    planIn(branch.slice(0, branch.findLastIndex((entry) => entry.type === 'compaction') + 1)).todos,
  );
  if (!content) return undefined;
  const reminder = {
    role: 'custom',
    customType: 'planloom-reminder',
    content,
    display: false,
    timestamp: summary.timestamp,
  } as const;
  return { messages: messages.toSpliced(messages.indexOf(summary) + 1, 0, reminder) };
}
