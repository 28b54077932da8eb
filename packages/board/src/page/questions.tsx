import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Card } from '../messages.js';
import { Form, Refused } from './forms.js';
import { Markdown } from './markdown.js';
import { Time, TodoLink } from './parts.js';
import { useAction } from './server.js';

const FIRST_SHOWN = 6;

/** The questions that only an answer will clear. */
export function isQuestion({ question }: Card): boolean {
  return question !== undefined && question.until === undefined;
}

function Question({
  card,
  isOpen,
  onTyping,
}: {
  card: Card;
  isOpen: boolean;
  onTyping(isTyping: boolean): void;
}): JSX.Element {
  const action = useAction(() => onTyping(false));
  const { text = '', until, context } = card.question ?? {};
  return (
    <li class="question">
      <TodoLink card={card} />
      <div class="asked">
        <Markdown text={text} />
      </div>
      {until && (
        <small>
          Lapses by itself <Time at={until} />
        </small>
      )}
      {context && (
        <blockquote>
          <Markdown text={context} />
        </blockquote>
      )}
      {!isOpen && (
        <p class="refusal" role="alert">
          This no longer waits. Your text can still be added as a note.
        </p>
      )}
      <Form
        name="inline"
        handle={({ answer }) =>
          action.send(`todos/${card.id}`, {
            patch: isOpen ? { answer: answer?.trim(), clearBlocker: true } : { note: answer },
          })
        }
      >
        <textarea
          name="answer"
          rows={1}
          required={!until}
          aria-label={`Answer to #${card.id}`}
          placeholder="Your answer"
          onInput={(event) => onTyping(event.currentTarget.value !== '')}
        />
        <button type="submit" class="primary">
          {isOpen ? 'Answer' : 'Add note'}
        </button>
      </Form>
      <Refused action={action} />
    </li>
  );
}

/** A question with a half-typed answer stays, even if someone else has answered it meanwhile. */
export function Questions({ cards }: { cards: Card[] }): JSX.Element | null {
  const [typing, setTyping] = useState<ReadonlyMap<string, Card>>(new Map());
  const [most, setMost] = useState(FIRST_SHOWN);
  const order = useRef<string[]>([]);
  const open = new Map(cards.map((card) => [card.id, card]));
  // New ones go last, so that nothing moves under the person's hands.
  order.current = [...new Set([...order.current, ...open.keys()])].filter((id) => open.has(id) || typing.has(id));
  const all = order.current.map((id) => (open.get(id) ?? typing.get(id)) as Card);
  if (all.length === 0) return null;
  const mark = (card: Card, isTyping: boolean): void =>
    setTyping(
      (before) =>
        new Map([...[...before].filter(([id]) => id !== card.id), ...(isTyping ? [[card.id, card] as const] : [])]),
    );
  return (
    <section class="questions" aria-labelledby="questions">
      <h2 id="questions">
        Waiting for you <span class="count">{cards.length}</span>
      </h2>
      <ul>
        {all.slice(0, most).map((card) => (
          <Question
            key={card.id}
            card={card}
            isOpen={open.has(card.id)}
            onTyping={(isTyping) => mark(card, isTyping)}
          />
        ))}
      </ul>
      {all.length > most && (
        <button type="button" class="quiet" onClick={() => setMost(most + 30)}>
          Show more questions
        </button>
      )}
    </section>
  );
}
