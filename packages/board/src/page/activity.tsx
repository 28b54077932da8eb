import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Activity } from '../messages.js';
import { HistoryList } from './history-list.js';
import { useDraft } from './hooks.js';
import { Empty, Time } from './parts.js';
import { type Live, useAnswer } from './server.js';

function Chart({ series }: Pick<Activity, 'series'>): JSX.Element | null {
  const [first, last] = [series[0], series.at(-1)];
  if (!first || !last) return null;
  const most = Math.max(1, ...series.flatMap(({ open, finished }) => [open, finished]));
  const line = (name: 'open' | 'finished'): string =>
    `M0 ${100 - (first[name] * 100) / most}${series.map((point) => `H${((point.at - first.at) * 100) / (last.at - first.at || 1)}V${100 - (point[name] * 100) / most}`).join('')}`;
  return (
    <figure class="chart">
      <figcaption>
        <span class="open">╌╌ {last.open} open</span>
        <span class="finished">━━ {last.finished} finished</span>
      </figcaption>
      <div class="scale">
        <span>{most}</span>
        <span>0</span>
      </div>
      <svg
        viewBox="0 -2 100 104"
        preserveAspectRatio="none"
        role="img"
        aria-label={`Open work went from ${first.open} to ${last.open}, and finished work from ${first.finished} to ${last.finished}`}
      >
        <path class="area" d={`${line('finished')}V100H0z`} />
        <path class="open" d={line('open')} />
        <path class="finished" d={line('finished')} />
      </svg>
      <div class="times">
        <Time at={new Date(first.at).toISOString()} />
        <span>now</span>
      </div>
    </figure>
  );
}

export function ActivityView({ live }: { live: Live }): JSX.Element | null {
  const [shown, setShown] = useState(50);
  const [words = '', setWords] = useDraft<string>('Activity');
  const { value, refusal } = useAnswer<Activity>(
    `activity?shown=${shown}&words=${encodeURIComponent(words)}`,
    live.version,
  );
  if (!value) return refusal ? <Empty title={refusal.message}>{refusal.hint}</Empty> : null;
  if (value.series.length < 2)
    return (
      <Empty title="Nothing has happened yet">
        Add a todo or start an agent. Every change then shows here, and can be undone.
      </Empty>
    );
  return (
    <div class="narrow">
      <Chart series={value.series} />
      <search class="filters">
        <input
          type="search"
          id="search"
          aria-label="Filter"
          placeholder="Filter by who, what or #todo ( / )"
          value={words}
          onInput={({ currentTarget }) => setWords(() => currentTarget.value)}
        />
        <output>{value.rows.length === 0 && 'Nothing matches.'}</output>
      </search>
      <HistoryList rows={value.rows} isLinked />
      {value.hasMore && (
        <button type="button" class="quiet" onClick={() => setShown(shown * 4)}>
          Show older changes
        </button>
      )}
    </div>
  );
}
