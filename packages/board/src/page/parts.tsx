import MarkdownIt from 'markdown-it';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Card, HistoryRow, Phase } from '../messages.js';
import { type Action, useAction } from './server.js';

/** Each state has a word and a shape, so that none rests on its colour. */
export const STATES: Record<Card['state'], [name: string, shape: string]> = {
  waiting: ['Waiting', '?'],
  blocked: ['Blocked', '⊘'],
  ready: ['Ready', '○'],
  in_progress: ['In progress', '◐'],
  completed: ['Completed', '✓'],
  abandoned: ['Abandoned', '✕'],
};

const ITEM_STATES = {
  pending: 'ready',
  in_progress: 'in_progress',
  completed: 'completed',
  blocked: 'blocked',
  abandoned: 'abandoned',
} as const;

export function Mark({ state, name = STATES[state][0] }: { state: Card['state']; name?: string }): JSX.Element {
  return (
    <span class={`mark ${state}`} role="img" aria-label={name} title={name}>
      {STATES[state][1]}
    </span>
  );
}

// Agents write these texts. There is no raw HTML and no image, and a link is followed only by a click.
const markdown = new MarkdownIt({ html: false, linkify: true, breaks: true }).disable('image');
markdown.validateLink = (url) => /^(https?|mailto):/i.test(url);
markdown.core.ruler.push('fit the page', ({ tokens }) => {
  for (const token of tokens.flatMap((each) => [each, ...(each.children ?? [])])) {
    if (token.type === 'link_open') token.attrs?.push(['target', '_blank'], ['rel', 'noreferrer']);
    if (token.type.startsWith('heading_')) token.tag = 'h3';
    if (token.tag === 'th' || token.tag === 'td') token.attrs = null;
  }
});

export function Markdown({ text }: { text: string }): JSX.Element {
  return <div class="markdown" dangerouslySetInnerHTML={{ __html: markdown.render(text) }} />;
}

const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

export function Time({ at }: { at: string }): JSX.Element {
  const seconds = (Date.parse(at) - Date.now()) / 1000;
  const [unit, size = 0] = UNITS.find(([, length]) => Math.abs(seconds) >= length) ?? [];
  const text = unit ? new Intl.RelativeTimeFormat('en').format(Math.round(seconds / size), unit) : at && 'just now';
  return (
    <time dateTime={at} title={new Date(at).toLocaleString()}>
      {text}
    </time>
  );
}

export function TodoLink({ card }: { card: Card }): JSX.Element {
  return (
    <a class="todo-link" href={`#/todo/${card.id}`}>
      <Mark state={card.state} />
      <span class="id">#{card.id}</span>
      <bdi>{card.subject}</bdi>
    </a>
  );
}

export function Refused({
  action: { refusal, override },
}: {
  action: Pick<Action, 'refusal' | 'override'>;
}): JSX.Element | null {
  if (!refusal) return null;
  return (
    <p class="refusal" role="alert">
      {refusal.message}.{' '}
      {refusal.code === 'claimed' ? (
        <button type="button" onClick={override}>
          Override the claim
        </button>
      ) : (
        refusal.hint
      )}
    </p>
  );
}

export function Empty({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="empty">
      <h2>{title}</h2>
      <p>{children}</p>
    </div>
  );
}

export function Dialog({
  title,
  onClose,
  children,
}: {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    return () => void setTimeout(() => document.activeElement === document.body && opener?.focus());
  }, []);
  return (
    <dialog ref={dialog} aria-label={title} onClose={onClose}>
      <h2>{title}</h2>
      {children}
    </dialog>
  );
}

/** Hands a form's fields to `handle`. Ctrl-Enter sends it from a text area too. */
export function Form({
  handle,
  children,
  name,
}: {
  handle(fields: Record<string, string>, form: HTMLFormElement): unknown;
  children: ComponentChildren;
  name?: string;
}): JSX.Element {
  return (
    <form
      class={name}
      onKeyDown={(event) =>
        event.key === 'Enter' && (event.ctrlKey || event.metaKey) && event.currentTarget.requestSubmit()
      }
      onSubmit={(event) => {
        event.preventDefault();
        handle(Object.fromEntries(new FormData(event.currentTarget)) as Record<string, string>, event.currentTarget);
      }}
    >
      {children}
    </form>
  );
}

export function Checklist({ phases }: { phases: Phase[] }): JSX.Element {
  return (
    <>
      {phases.map(([heading, items]) => (
        <div key={heading}>
          {heading && <h3>{heading}</h3>}
          <ul class="checklist">
            {items.map(({ id, status, content, blocker }) => (
              <li key={id} class={`step-${status}`}>
                <Mark state={ITEM_STATES[status]} name={status.replace('_', ' ')} />
                <span>
                  {content}
                  {blocker && <small>{blocker}</small>}
                </span>
              </li>
            ))}
          </ul>
        </div>
      ))}
    </>
  );
}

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
