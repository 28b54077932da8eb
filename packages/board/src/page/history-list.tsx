import type { JSX } from 'preact';
import type { HistoryRow } from '../messages.js';
import { Refused } from './forms.js';
import { Time } from './parts.js';
import { useAction } from './server.js';

function HistoryItem({
  row: { seq, at, by, deed, id, title, details },
  isLinked,
}: {
  row: HistoryRow;
  isLinked: boolean;
}): JSX.Element {
  const action = useAction();
  return (
    <li>
      <div>
        <b>{by || 'Someone'}</b> {deed} {isLinked && (id ? <a href={`#/todo/${id}`}>{title}</a> : title)}
        {details.map((detail) => (
          <small key={detail}>{detail}</small>
        ))}
        <Refused action={action} />
      </div>
      <Time at={at} />
      <button
        type="button"
        class="quiet"
        aria-label={`Undo entry ${seq}`}
        onClick={() => action.send(`undo/${seq}`, {})}
      >
        Undo
      </button>
    </li>
  );
}

export function HistoryList({ rows, isLinked = false }: { rows: HistoryRow[]; isLinked?: boolean }): JSX.Element {
  return (
    <ol class="history">
      {rows.map((row) => (
        <HistoryItem key={row.seq} row={row} isLinked={isLinked} />
      ))}
    </ol>
  );
}
