import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Card } from '../messages.js';
import { COLUMNS, Column, type ColumnName, columnOf } from './columns.js';
import { Dialog, Form, Refused } from './forms.js';
import { Empty } from './parts.js';
import { isQuestion, Questions } from './questions.js';
import { type Live, useAction, useAnswer } from './server.js';

/** Waiting and blocked follow from a reason, so a move there asks for one. */
const REASONS = { waiting: 'What does it wait for?', blocked: 'Which todo blocks it? Give its number.' };

function patchFor(card: Card, to: ColumnName, reason = ''): object {
  if (to === 'waiting') return { status: 'open', blocker: reason };
  if (to === 'blocked') return { status: 'open', addDependencies: [reason.replace(/^\s*#/, '').trim()] };
  return { status: to === 'ready' ? 'open' : to, ...(card.question && to !== 'completed' && { clearBlocker: true }) };
}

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

export function Board({ live: { cards, version }, onAdd }: { live: Live; onAdd(): void }): JSX.Element {
  const [filter, setFilter] = useState({ words: '', parent: '', holder: '' });
  const [moving, setMoving] = useState<{ id: string; to?: ColumnName | undefined }>();
  const [moved, setMoved] = useState<{ id: string; problem?: string }>();
  const action = useAction();
  const keepFocusOn = useCardFocus();
  const { words, parent, holder } = filter;
  const found = useAnswer<string[]>(
    words.trim() ? `search?words=${encodeURIComponent(words)}` : undefined,
    version,
  ).value;
  const matches = found && new Set([...found, words.trim().replace('#', '')]);
  const all = [...cards.values()];
  const shown = all.filter(
    (card) =>
      (!matches || matches.has(card.id)) &&
      (!parent || card.parent === parent) &&
      (!holder || card.holder?.owner === holder),
  );

  const move = (id: string, to?: ColumnName, reason?: string): void => {
    const card = cards.get(id);
    const needsMore = !to || (to in REASONS && reason === undefined);
    if (!card || to === columnOf(card)) return;
    keepFocusOn(id);
    setMoving(needsMore ? { id, to } : undefined);
    if (needsMore) return;
    const problem = to === 'ready' && card.why ? `It cannot be ready: it is ${card.why}` : undefined;
    setMoved({ id, problem });
    if (!problem) void action.send(`todos/${id}`, { patch: patchFor(card, to, reason) });
  };
  const refusalFor = (id: string): JSX.Element | false =>
    moved?.id === id && (
      <Refused action={moved.problem ? { ...action, refusal: { message: moved.problem } } : action} />
    );
  const set =
    (name: keyof typeof filter) =>
    (event: { currentTarget: { value: string } }): void =>
      setFilter({ ...filter, [name]: event.currentTarget.value });
  const holders = [...new Set([holder, ...all.map((card) => card.holder?.owner)])].filter(Boolean);

  if (all.length === 0) {
    return (
      <Empty title="No todos yet">
        Bring in a plan with <code>planloom import</code>, or start here. Then <code>planloom run</code> sets agents to
        work.
        <button type="button" class="primary" onClick={onAdd}>
          Add the first todo
        </button>
      </Empty>
    );
  }
  return (
    <>
      <Questions cards={all.filter(isQuestion)} />
      <search class="filters">
        <input
          type="search"
          id="search"
          aria-label="Search"
          placeholder="Search todos and notes ( / )"
          onInput={set('words')}
        />
        <select aria-label="Parent" value={parent} onChange={set('parent')}>
          <option value="">Any parent</option>
          {all
            .filter((card) => card.progress)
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
      {moving && (
        <Dialog key={moving.to ?? ''} title={`Move #${moving.id}`} onClose={() => setMoving(undefined)}>
          {moving.to ? (
            <Form handle={({ reason }) => move(moving.id, moving.to, reason)}>
              <label>
                {REASONS[moving.to as keyof typeof REASONS]}
                <input name="reason" required pattern=".*\S.*" />
              </label>
              <div class="buttons">
                <button type="submit" class="primary">
                  Move
                </button>
                <button type="button" onClick={() => setMoving(undefined)}>
                  Cancel
                </button>
              </div>
            </Form>
          ) : (
            <div class="buttons">
              {Object.entries(COLUMNS)
                .filter(([name]) => name !== columnOf(cards.get(moving.id) ?? ({} as Card)))
                .map(([name, title]) => (
                  <button key={name} type="button" onClick={() => move(moving.id, name as ColumnName)}>
                    {title}
                  </button>
                ))}
              <button type="button" class="quiet" onClick={() => setMoving(undefined)}>
                Cancel
              </button>
            </div>
          )}
        </Dialog>
      )}
    </>
  );
}
