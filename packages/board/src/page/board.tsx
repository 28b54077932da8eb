import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Card } from '../messages.js';
import { Column } from './columns.js';
import { inPageTerms, Refused } from './forms.js';
import { useDraft } from './hooks.js';
import type { ColumnName, Move } from './move.js';
import { COLUMNS, columnOf, MoveDialog, needsMore, sendMove } from './move.js';
import { Empty } from './parts.js';
import { Questions } from './questions.js';
import type { Live, Refusal } from './server.js';
import { cardNow, useAnswer } from './server.js';
import { announce } from './toast.js';

type Filter = Partial<Record<'words' | 'parent' | 'holder', string>>;

/** A card that changes column is drawn anew, which would drop the focus. */
function useCardFocus(): (id: string | undefined) => void {
  const focused = useRef<string>();
  const before = document.activeElement?.closest<HTMLElement>('.card')?.dataset.id;
  useLayoutEffect(() => {
    const id = before ?? focused.current;
    if (id && document.activeElement === document.body)
      document.querySelector<HTMLElement>(`.card[data-id="${id}"] a`)?.focus({ preventScroll: true });
    if (!document.querySelector('dialog')) focused.current = undefined;
  });
  return (id) => {
    focused.current = id;
  };
}

const standingOf = (card?: Card): string =>
  JSON.stringify([card?.state, card?.holder?.owner, card?.blocker, card?.why]);

/** Each card has a move of its own under way, or a refusal, which stands for as long as the card stands as it did then. */
function useMoves(): { send(move: Move, force?: boolean): void; noteFor(card: Card): JSX.Element | false } {
  const [moves, setMoves] = useState<Record<string, { move: Move; refusal?: Refusal; on?: string } | undefined>>({});
  const send = (move: Move, force = false): void => {
    const set = (state: (typeof moves)[string]): void => setMoves((before) => ({ ...before, [move.card.id]: state }));
    set({ move });
    sendMove(move, force).then(
      () => set(undefined),
      (refusal: Refusal) => {
        const { id } = move.card;
        set({ move, refusal, on: standingOf(cardNow(id)) });
        if (!document.querySelector(`.card[data-id="${id}"]`))
          announce(`#${id} was not moved: ${inPageTerms(refusal.message)}`, id);
      },
    );
  };
  return {
    send,
    noteFor(card) {
      const { move, refusal, on } = moves[card.id] ?? {};
      if (!move || (refusal && on !== standingOf(card))) return false;
      return refusal ? (
        <Refused action={{ refusal }} override={() => send({ ...move, card }, true)} />
      ) : (
        <p role="status">Moving…</p>
      );
    },
  };
}

export function Board({ live: { cards, version }, onAdd }: { live: Live; onAdd(): void }): JSX.Element {
  const [{ words = '', parent = '', holder = '' } = {}, setFilter] = useDraft<Filter>('Filter');
  const [moving, setMoving] = useState<{ card: Card; to: ColumnName | undefined }>();
  const { send, noteFor: refusalFor } = useMoves();
  const keepFocusOn = useCardFocus();
  const found = useAnswer<string[]>(
    words.trim() ? `search?words=${encodeURIComponent(words)}` : undefined,
    version,
  ).value;
  const matches = found && new Set([...found, words.trim().replace('#', '')]);
  const isWithin = (card: Card): boolean => {
    const line = new Set([card.parent]);
    for (const id of line) line.add(cards.get(id ?? '')?.parent);
    return line.has(parent);
  };
  const all = [...cards.values()];
  const shown = all.filter(
    (card) =>
      (!matches || matches.has(card.id)) && (!parent || isWithin(card)) && (!holder || card.holder?.owner === holder),
  );

  const finishMove = (move: Move): void => {
    keepFocusOn(move.card.id);
    setMoving(undefined);
    send(move);
  };
  const move = (card: Card, to?: ColumnName): void => {
    if (to === columnOf(card)) return;
    if (!to || needsMore({ card, to })) setMoving({ card, to });
    else finishMove({ card, to });
  };
  const set =
    (name: keyof Filter) =>
    ({ currentTarget: { value } }: { currentTarget: { value: string } }): void =>
      setFilter((before) => ({ ...before, [name]: value }));
  const holders = [...new Set([holder, ...all.map((card) => card.holder?.owner)])].filter(Boolean);

  if (all.length === 0) {
    return (
      <Empty title="No todos yet">
        Set agents to work on a plan with <code>planloom run plan.md</code>, or start here.
        <button type="button" class="primary" onClick={onAdd}>
          Add the first todo
        </button>
      </Empty>
    );
  }
  return (
    <>
      <Questions cards={all} />
      <search class="filters">
        <input
          type="search"
          id="search"
          aria-label="Search"
          placeholder="Search todos and notes ( / )"
          value={words}
          onInput={set('words')}
        />
        <select aria-label="Parent" value={parent} onChange={set('parent')}>
          <option value="">Any parent</option>
          {all
            .filter((card) => card.progress || card.id === parent)
            .slice(0, 500)
            .map(({ id, subject }) => (
              <option key={id} value={id}>
                #{id} {subject.slice(0, 60)}
              </option>
            ))}
        </select>
        <select aria-label="Holder" value={holder} onChange={set('holder')}>
          <option value="">Any holder</option>
          {holders.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
        <output>
          {shown.length === 0
            ? 'Nothing matches. Try fewer words, or clear a filter.'
            : shown.length < all.length && `${shown.length} of ${all.length}`}
        </output>
      </search>
      <div class="columns">
        {(Object.keys(COLUMNS) as ColumnName[]).map((name) => (
          <Column
            key={name}
            name={name}
            cards={shown.filter((card) => columnOf(card) === name)}
            move={move}
            refusalFor={refusalFor}
          />
        ))}
      </div>
      {moving && <MoveDialog {...moving} cards={cards} onMove={finishMove} onClose={() => setMoving(undefined)} />}
    </>
  );
}
