import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { SessionPlan } from '../messages.js';
import { Checklist, Empty, Time } from './parts.js';
import { type Live, useAnswer } from './server.js';

export function PlansView({ live }: { live: Live }): JSX.Element | null {
  const { value: plans, refusal } = useAnswer<SessionPlan[]>('plans', live.version);
  // Each keeps the place that it was first given.
  const order = useRef<string[]>([]);
  order.current = [...new Set([...order.current, ...(plans ?? []).map(({ name }) => name)])];
  if (!plans) return refusal ? <Empty title={refusal.message}>{refusal.hint}</Empty> : null;
  if (plans.length === 0)
    return (
      <Empty title="No plans yet">
        Connect an agent with <code>planloom setup</code>. Its checklist shows here as it works.
      </Empty>
    );
  return (
    <ul class="plans">
      {plans
        .toSorted((a, b) => order.current.indexOf(a.name) - order.current.indexOf(b.name))
        .map(({ name, held, isSubagent, updatedAt, completed, total, phases }) => (
          <li key={name}>
            <h2>
              {isSubagent && '↳ '}
              {name}
            </h2>
            <div class="facts">
              <progress value={completed} max={total} aria-label="Steps" />
              {completed}/{total} done <Time at={updatedAt} />
            </div>
            {held.map(({ id, owner }) => (
              <p key={id}>
                <b>{owner}</b> holds{' '}
                <a href={`#/todo/${id}`}>
                  #{id} {live.cards.get(id)?.subject}
                </a>
              </p>
            ))}
            <Checklist phases={phases} />
          </li>
        ))}
    </ul>
  );
}
