import type { Todo } from '@planloom/core';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog, Form, Refused } from './forms.js';

import { useAction } from './server.js';

type Fields = Record<string, string>;

const idsIn = (text = ''): string[] => text.split(/[\s,#]+/).filter(Boolean);

function fieldsOf(todo: Partial<Todo>): Fields {
  const {
    subject = '',
    description = '',
    priority = 'medium',
    parent,
    dependencies = [],
    metadata = {},
    status = 'open',
    resolution,
    blocker,
    blockedUntil,
  } = todo;
  const text = (value: unknown): string => (typeof value === 'string' ? value : '');
  const until = new Date(text(blockedUntil));
  return {
    subject,
    priority,
    description: description.replaceAll('\r\n', '\n'),
    status: resolution === 'abandoned' ? resolution : status,
    parent: text(parent),
    dependencies: dependencies.join(', '),
    blocker: text(blocker),
    until: new Date(until.getTime() - until.getTimezoneOffset() * 60_000).toJSON()?.slice(0, 16) ?? '',
    metadata: JSON.stringify(metadata),
  };
}

/** Only what the person changed, so that others' changes to other fields stand. */
function patchOf(todo: Todo, first: Fields, now: Fields): object {
  const changed = (name: string): string | undefined => (now[name] === first[name] ? undefined : now[name]);
  const [had, has] = [todo.dependencies, idsIn(now.dependencies)];
  const metadata = changed('metadata') === undefined ? undefined : JSON.parse(now.metadata || '{}');
  const blocker = (changed('blocker') ?? changed('until')) === undefined ? undefined : now.blocker?.trim();
  return {
    ...Object.fromEntries(['subject', 'description', 'priority', 'status'].map((name) => [name, changed(name)])),
    parent: changed('parent') === undefined ? undefined : (idsIn(now.parent)[0] ?? null),
    addDependencies: has.filter((id) => !had.includes(id)),
    removeDependencies: had.filter((id) => !has.includes(id)),
    metadata: metadata && { ...Object.fromEntries(Object.keys(todo.metadata).map((key) => [key, null])), ...metadata },
    ...((blocker || (blocker === '' && changed('until'))) && {
      blocker,
      blockedUntil: now.until ? new Date(now.until).toISOString() : undefined,
    }),
    ...(blocker === '' && first.blocker && { clearBlocker: true }),
  };
}

/** Adds a todo or, given one, edits it. The fields start from the todo as it was then, and no change elsewhere touches them. */
export function TodoForm({ todo: given, onClose }: { todo?: Todo; onClose(): void }): JSX.Element {
  const [todo] = useState(given);
  const [first] = useState(() => fieldsOf(todo ?? {}));
  const [problem, setProblem] = useState<string>();
  const [shown, setShown] = useState({});
  const [newer, setNewer] = useState<Fields>({});
  const action = useAction(onClose);
  const current = action.refusal?.current;

  const save = (now: Fields): unknown => {
    const { subject, description, priority } = now;
    if (!todo)
      return action.send('todos', {
        subject,
        description,
        ...(priority !== 'medium' && { priority }),
        parent: idsIn(now.parent)[0],
        dependencies: idsIn(now.dependencies),
      });
    try {
      setProblem(undefined);
      // The server guards the texts. For the other fields, the page compares with the todo as it last heard of it.
      const latest = Object.entries(fieldsOf(given ?? todo));
      const clashes = latest.filter(
        ([name, value]) =>
          !['subject', 'description'].includes(name) &&
          value !== first[name] &&
          now[name] !== first[name] &&
          now[name] !== value,
      );
      setNewer(Object.fromEntries(clashes));
      if (clashes.some(([name, value]) => newer[name] !== value)) return undefined;
      setShown({ ...shown, ...current });
      return action.send(`todos/${todo.id}`, {
        patch: patchOf(todo, first, now),
        seen: { subject: todo.subject, description: todo.description, ...shown, ...current },
      });
    } catch {
      return setProblem('The metadata is not valid JSON');
    }
  };
  const input = (name: string, label: string, more: object = {}): JSX.Element => (
    <label>
      {label}
      <input name={name} defaultValue={first[name]} {...more} />
    </label>
  );
  const select = (name: string, label: string, values: string[]): JSX.Element => (
    <label>
      {label}
      <select name={name}>
        {values.map((value) => (
          <option key={value} value={value} {...{ defaultSelected: value === first[name] }}>
            {value.replace('_', ' ')}
          </option>
        ))}
      </select>
    </label>
  );
  const theirs = (text: string | undefined): JSX.Element | false =>
    text !== undefined && (
      <div class="refusal" role="alert">
        Someone changed this while you were editing. Yours is above, and theirs is:<pre>{text}</pre>
      </div>
    );

  return (
    <Dialog title={todo ? `Edit #${todo.id}` : 'New todo'} onClose={onClose}>
      <Form handle={save}>
        {input('subject', 'Subject', { required: true })}
        {theirs(current?.subject)}
        <label>
          Description, in Markdown
          <textarea name="description" rows={7} defaultValue={first.description} />
        </label>
        {theirs(current?.description)}
        <div class="row">
          {select('priority', 'Priority', ['high', 'medium', 'low'])}
          {todo && select('status', 'Status', ['open', 'in_progress', 'completed', 'abandoned'])}
          {input('parent', 'Part of', { placeholder: '3' })}
          {input('dependencies', 'Depends on', { placeholder: '1, 2' })}
        </div>
        {todo && (
          <div class="row">
            <label>
              Waits for
              <textarea name="blocker" rows={1} defaultValue={first.blocker} />
            </label>
            {input('until', 'Until', { type: 'datetime-local' })}
          </div>
        )}
        {todo && input('metadata', 'Metadata, as JSON')}
        {theirs(
          Object.entries(newer)
            .map(([name, value]) => `${name}: ${value}`)
            .join('\n') || undefined,
        )}
        {!current && <Refused action={problem ? { ...action, refusal: { message: problem } } : action} />}
        <div class="buttons">
          <button type="submit" class="primary">
            {current || Object.keys(newer).length > 0 ? 'Save mine over theirs' : todo ? 'Save' : 'Add'}
          </button>
          <button type="button" onClick={onClose}>
            Cancel
          </button>
        </div>
      </Form>
    </Dialog>
  );
}
