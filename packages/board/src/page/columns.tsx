import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Card } from '../messages.js';
import { Mark, Time } from './parts.js';

const PAGE = 40;
const RANKS = { high: 0, medium: 1, low: 2 };

export const COLUMNS = {
  waiting: 'Waiting',
  blocked: 'Blocked',
  ready: 'Ready',
  in_progress: 'In progress',
  completed: 'Finished',
} as const;
export type ColumnName = keyof typeof COLUMNS;

export function columnOf({ state }: Card): ColumnName {
  return state === 'abandoned' ? 'completed' : state;
}

interface Moves {
  /** Without a column, it asks which. */
  move(id: string, to?: ColumnName): void;
  /** What to show on the card whose move was refused. */
  refusalFor(id: string): JSX.Element | false;
}

function CardView({ card, move, refusalFor }: { card: Card } & Moves): JSX.Element {
  const { id, subject, state, priority, parent, progress, why, question, holder } = card;
  const isOver = columnOf(card) === 'completed';
  return (
    <li
      class={`card ${state}`}
      data-id={id}
      draggable
      onDragStart={(event) => event.dataTransfer?.setData('text/x-todo', id)}
      onKeyDown={(event) => event.key === 'm' && move(id)}
    >
      <div class="facts">
        <span class="id">#{id}</span>
        {parent && <span>in #{parent}</span>}
        {state === 'abandoned' && <span>Abandoned</span>}
        {!isOver && priority !== 'medium' && (
          <span class={`priority ${priority}`}>{priority === 'high' ? '↑ High' : '↓ Low'}</span>
        )}
        <button type="button" class="quiet move" aria-label={`Move #${id}`} onClick={() => move(id)}>
          Move
        </button>
      </div>
      <a href={`#/todo/${id}`} draggable={false} dir="auto">
        {subject}
      </a>
      {progress && (
        <div class="facts">
          <progress value={progress.completed} max={progress.total || 1} aria-label="Subtasks" />
          {progress.completed}/{progress.total} subtasks
        </div>
      )}
      {question && (
        <p class="clamped">
          {question.text}
          {question.until && (
            <>
              {' '}
              · lapses <Time at={question.until} />
            </>
          )}
        </p>
      )}
      {why && !(progress && why.includes('its subtask')) && <p class="clamped why">{why}</p>}
      {holder && (
        <div class="holder">
          <b>{holder.owner}</b>
          {holder.step && <span class="clamped">{holder.step}</span>}
        </div>
      )}
      {refusalFor(id)}
    </li>
  );
}

export function Column({ name, cards, ...moves }: { name: ColumnName; cards: Card[] } & Moves): JSX.Element {
  const [most, setMost] = useState(PAGE);
  const [isTarget, setTarget] = useState(false);
  const sorted = cards.toSorted(
    name === 'completed'
      ? (a, b) => Number(b.updatedAt > a.updatedAt) - Number(b.updatedAt < a.updatedAt)
      : (a, b) => RANKS[a.priority] - RANKS[b.priority] || Number(a.id) - Number(b.id),
  );
  return (
    <section
      class={`column${isTarget ? ' target' : ''}`}
      aria-label={COLUMNS[name]}
      onDragOver={(event) => {
        event.preventDefault();
        setTarget(true);
      }}
      onDragLeave={() => setTarget(false)}
      onDrop={(event) => {
        event.preventDefault();
        setTarget(false);
        moves.move(event.dataTransfer?.getData('text/x-todo') ?? '', name);
      }}
    >
      <h2>
        <span aria-hidden="true">
          <Mark state={name} />
        </span>{' '}
        {COLUMNS[name]} <span class="count">{cards.length}</span>
      </h2>
      <ul>
        {sorted.slice(0, most).map((card) => (
          <CardView key={card.id} card={card} {...moves} />
        ))}
      </ul>
      {cards.length > most && (
        <button type="button" class="quiet" onClick={() => setMost(most + PAGE * 3)}>
          Show more
        </button>
      )}
    </section>
  );
}
