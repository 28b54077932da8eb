import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Card, Detail } from '../messages.js';
import { Form, Refused } from './forms.js';
import { HistoryList } from './history-list.js';
import { Markdown } from './markdown.js';
import { Checklist, Empty, Mark, STATES, Time, TodoLink } from './parts.js';
import { Questions } from './questions.js';
import { type Live, useAction, useAnswer } from './server.js';
import { TodoForm } from './todo-form.js';

const MOST_LINKS = 200;

function Section({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

function Links({ title, cards }: { title: string; cards: (Card | undefined)[] }): JSX.Element | null {
  const found = cards.filter((card) => card !== undefined);
  if (found.length === 0) return null;
  return (
    <Section title={title}>
      <ul class="links">
        {found.slice(0, MOST_LINKS).map((card) => (
          <li key={card.id}>
            <TodoLink card={card} />
          </li>
        ))}
      </ul>
      {found.length > MOST_LINKS && <small>and {found.length - MOST_LINKS} more</small>}
    </Section>
  );
}

function Log({ log: { name, at, bytes } }: { log: Detail['logs'][number] }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const { value, refusal } = useAnswer<string>(isOpen ? `logs/${name}` : undefined, bytes);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        Attempt, <Time at={at} /> <small>{Math.ceil(bytes / 1000)} kB</small>
      </summary>
      <pre>{value ?? refusal?.message}</pre>
    </details>
  );
}

export function TodoPage({ id, live: { cards, version } }: { id: string; live: Live }): JSX.Element | null {
  const { value: detail, refusal } = useAnswer<Detail>(`todos/${id}`, version);
  const [isEditing, setEditing] = useState(false);
  const noting = useAction();
  const deleting = useAction(() => location.assign('#/activity'));
  const gone = (
    <>
      If it was deleted, <a href="#/activity">Activity</a> can bring it back.
    </>
  );
  if (!detail) return refusal ? <Empty title={refusal.message}>{gone}</Empty> : null;
  const { todo, notes, plan, history, logs } = detail;
  const [card, all] = [cards.get(id), [...cards.values()]];
  const note = async ({ note }: Record<string, string>, form: HTMLFormElement): Promise<unknown> =>
    (await noting.send(`todos/${id}`, { patch: { note } })) && form.reset();

  return (
    <article class="todo">
      <header>
        <h2 class="title">
          <span class="id">#{id}</span> <bdi>{todo.subject}</bdi>
        </h2>
        <div class="buttons">
          <button type="button" onClick={() => setEditing(true)}>
            Edit
          </button>
          <a class="button" href={`#/graph/${id}`}>
            Show in graph
          </a>
          <button type="button" onClick={() => deleting.send(`todos/${id}/delete`, {})}>
            Delete
          </button>
        </div>
        <Refused action={deleting} />
        {refusal && (
          <p class="refusal" role="alert">
            {refusal.message}. {gone}
          </p>
        )}
      </header>
      <div>
        <Questions cards={card?.question ? [card] : []} />
        {todo.description.trim() ? (
          <Markdown text={todo.description} />
        ) : (
          <p class="muted">No description. Edit adds one, and whoever claims this reads it.</p>
        )}
        {plan.length > 0 && (
          <Section title={`Plan of ${todo.claim?.owner}`}>
            <Checklist phases={plan} />
          </Section>
        )}
        <Section title="Notes">
          <ol class="notes">
            {notes.map(({ at, by, text }) => (
              <li key={at + text}>
                <div class="facts">
                  <b>{by}</b>
                  <Time at={at} />
                </div>
                <Markdown text={text} />
              </li>
            ))}
          </ol>
          <Form name="inline" handle={note}>
            <textarea name="note" rows={1} required aria-label="Note" placeholder="Add what you know" />
            <button type="submit">Add note</button>
          </Form>
          <Refused action={noting} />
        </Section>
        {logs.length > 0 && (
          <Section title="Runner's logs">
            {logs.map((log) => (
              <Log key={log.name} log={log} />
            ))}
          </Section>
        )}
        {history.length > 0 && (
          <Section title="History">
            <HistoryList rows={history} />
          </Section>
        )}
      </div>
      <div class="side">
        <dl>
          {card && (
            <>
              <dt>State</dt>
              <dd>
                <Mark state={card.state} /> {STATES[card.state][0]}
                {card.why && <small class="why">{card.why}</small>}
              </dd>
              <dt>Priority</dt>
              <dd class="why">{card.priority}</dd>
            </>
          )}
          {card?.holder && (
            <>
              <dt>Held by</dt>
              <dd>{card.holder.owner}</dd>
            </>
          )}
          <dt>Created</dt>
          <dd>
            <Time at={todo.createdAt} />
          </dd>
          {Object.entries(todo.metadata).flatMap(([key, value]) => [
            <dt key={key}>{key}</dt>,
            <dd key={`${key}=`} class="clamped">
              {typeof value === 'string' ? value : JSON.stringify(value)}
            </dd>,
          ])}
        </dl>
        <Links title="Part of" cards={[cards.get(card?.parent ?? '')]} />
        <Links
          title={`Subtasks ${card?.progress?.completed}/${card?.progress?.total}`}
          cards={all.filter(({ parent }) => parent === id)}
        />
        <Links title="Depends on" cards={todo.dependencies.map((other) => cards.get(other))} />
        <Links title="Needed by" cards={all.filter(({ dependencies }) => dependencies.includes(id))} />
      </div>
      {isEditing && <TodoForm todo={todo} onClose={() => setEditing(false)} />}
    </article>
  );
}
