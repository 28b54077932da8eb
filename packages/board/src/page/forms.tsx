import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Action } from './server.js';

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
