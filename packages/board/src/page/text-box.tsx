import type { JSX } from 'preact';
import { Form, Refused } from './forms.js';
import { unsent, useAction, useDraft } from './hooks.js';

interface Props {
  /** Names its draft. */
  label: string;
  placeholder: string;
  button: string;
  send(text: string): Promise<unknown>;
  /** Told when the text stops being empty, and when it is again. */
  onDraft?(hasText: boolean): void;
  /** What a refusal rests on. */
  cause?: unknown;
}

/** One text and its button. The text is kept until it is saved, and a blank one is not sent. */
export function TextBox({ label, placeholder, button, send, onDraft, cause }: Props): JSX.Element {
  const [text = '', setText] = useDraft<string>(label);
  const action = useAction(cause);
  const change = (next: (before?: string) => string | undefined): void =>
    setText((before) => {
      const after = next(before);
      if (!before !== !after) onDraft?.(!!after);
      return after;
    });
  const save = async (): Promise<void> => {
    if (text.trim() === '') throw { message: 'Write something first' };
    await send(text.trim());
    change((now) => unsent(text, now));
  };
  return (
    <>
      <Form name="inline" onSend={() => action.run(save)}>
        <textarea
          rows={1}
          aria-label={label}
          placeholder={placeholder}
          value={text}
          onInput={({ currentTarget: { value } }) => {
            action.refuse(undefined);
            change(() => value || undefined);
          }}
        />
        <button type="submit" class="primary" aria-busy={action.isBusy}>
          {button}
        </button>
      </Form>
      <Refused action={action} />
    </>
  );
}
