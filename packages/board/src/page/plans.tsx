import type { JSX } from 'preact';
import type { SessionPlan } from '../messages.js';
import { Checklist, Empty, Time } from './parts.js';
import { type Live, useAnswer } from './server.js';

export function PlansView({ live }: { live: Live }): JSX.Element | null {
  const { value: plans, refusal } = useAnswer<SessionPlan[]>('plans', live.version);
  if (!plans) return refusal ? <Empty title={refusal.message}>{refusal.hint}</Empty> : null;
  if (plans.length === 0)
    return (
      <Empty title="No plans yet">
        Connect an agent with <code>planloom setup</code>. Its checklist shows here as it works.
      </Empty>
    );
  return (
    <ul class="plans">
      {plans.map(({ name, isSubagent, updatedAt, completed, total, phases }) => (
        <li key={name}>
          <h2>
            {isSubagent && '↳ '}
            {name}
          </h2>
          <div class="facts">
            <progress value={completed} max={total} aria-label="Steps" />
            {completed}/{total} done <Time at={updatedAt} />
          </div>
          <Checklist phases={phases} />
        </li>
      ))}
    </ul>
  );
}
