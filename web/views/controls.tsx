import type { ComponentProps } from 'preact';

type FieldProps = ComponentProps<'input'> & { id: string; label: string; error?: string };

export function Field({ label, error, children, ...input }: FieldProps): VNode {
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
      {children}
    </div>
  );
}

export function Terms({ of, ...list }: { of: object; class?: string }): VNode {
  const terms = Object.entries(of).filter(([, value]) => value);
  return (
    <dl {...list}>
      {terms.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{String(value)}</dd>
        </div>
      ))}
    </dl>
  );
}

export const Button = (props: ComponentProps<'button'>): VNode => (
  <button type="button" {...props} />
);
