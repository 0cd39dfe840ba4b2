import type { ComponentChildren, ComponentProps, VNode } from 'preact';

export type FieldProps = ComponentProps<'input'> & {
  id: string;
  label: string;
  error?: string | undefined;
  /** Shown below the input, such as a list of suggestions. */
  popup?: ComponentChildren;
};

/** An input with its label and its error message. */
export function Field({ label, error, popup, ...input }: FieldProps): VNode {
  const errorId = `${input.id}-error`;
  return (
    <div class="field">
      <label for={input.id}>{label}</label>
      <input
        {...input}
        aria-invalid={Boolean(error)}
        aria-describedby={error ? errorId : undefined}
      />
      {error && (
        <p id={errorId} class="field-error" role="alert">
          {error}
        </p>
      )}
      {popup}
    </div>
  );
}

export function onSubmit(act: () => void): (event: Event) => void {
  return (event) => {
    event.preventDefault();
    act();
  };
}
