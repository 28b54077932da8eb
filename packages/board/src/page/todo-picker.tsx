import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { Card } from '../messages.js';

const MOST_OFFERED = 6;

interface Props {
  label: string;
  /** Those that can be picked, and all, by id. */
  offered(card: Card): boolean;
  cards: ReadonlyMap<string, Card>;
  ids: readonly string[];
  onChange(ids: string[]): void;
  isSingle?: boolean;
}

/** Picks todos by number or by words. Text that has picked none keeps the form from being sent. */
export function TodoPicker({ label, offered, cards, ids, onChange, isSingle }: Props): JSX.Element {
  const [text, setText] = useState('');
  const field = useId();
  const wanted = text.trim().replace(/^#/, '').toLowerCase();
  const matches = (wanted ? [...cards.values()] : [])
    .filter(
      (card) =>
        offered(card) && !ids.includes(card.id) && (card.id === wanted || card.subject.toLowerCase().includes(wanted)),
    )
    .sort((a, b) => Number(b.id === wanted) - Number(a.id === wanted))
    .slice(0, MOST_OFFERED);
  const change = (next: string[]): void => {
    onChange(next);
    setText('');
    document.getElementById(field)?.focus();
  };
  const pick = ({ id }: Card): void => change(isSingle ? [id] : [...ids, id]);
  return (
    <div class="picker">
      <label>
        {label}
        <input
          id={field}
          ref={(input) => input?.setCustomValidity(wanted ? 'Pick a todo from the list, or empty this field.' : '')}
          value={text}
          placeholder="A number or some words"
          autocomplete="off"
          onInput={(event) => setText(event.currentTarget.value)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || !matches[0]) return;
            event.preventDefault();
            event.stopPropagation();
            pick(matches[0]);
          }}
        />
      </label>
      {matches.map((card) => (
        <button key={card.id} type="button" class="quiet" onClick={() => pick(card)}>
          #{card.id} {card.subject}
        </button>
      ))}
      {wanted && matches.length === 0 && <small>No todo that can go here has that.</small>}
      {ids.map((id) => (
        <button
          key={id}
          type="button"
          aria-label={`Remove #${id} from ${label}`}
          onClick={() => change(ids.filter((each) => each !== id))}
        >
          ✕ #{id} {cards.get(id)?.subject}
        </button>
      ))}
    </div>
  );
}
