import type { ComponentChildren, ComponentProps, VNode } from 'preact';

export type FieldProps = ComponentProps<'input'> & {
  id: string;
  label: string;
  fault?: string | undefined;
  /** Shown below the input, such as a list of suggestions. */
  popup?: ComponentChildren;
};

/** An input with its label and its error message. */
export function Field({ label, fault, popup, ...input }: FieldProps): VNode {
  const faultId = `${input.id}-fault`;
  return (
    <div class="field">
      <label for={input.id}>{label}</label>
      <input
        {...input}
        aria-invalid={Boolean(fault)}
        aria-describedby={fault ? faultId : undefined}
      />
      {fault && (
        <p id={faultId} class="fault" role="alert">
          {fault}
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
