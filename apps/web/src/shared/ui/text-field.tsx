import { type ComponentProps, type ReactNode, useId } from 'react';

interface TextFieldProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  label: string;
  hint?: string;
  /** An error text that replaces the hint. */
  problem?: string;
  onChange?: (text: string) => void;
}

export function TextField({ label, hint, problem, onChange, ...input }: TextFieldProps): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <input
        {...input}
        id={id}
        aria-describedby={`${id}-note`}
        aria-invalid={problem !== undefined}
        onChange={({ target }) => onChange?.(target.value)}
      />
      <div id={`${id}-note`}>{problem ? <Problem>{problem}</Problem> : hint && <small>{hint}</small>}</div>
    </div>
  );
}

export function Problem({ children }: { children: ReactNode }): ReactNode {
  return (
    <p className="problem" role="alert">
      {children}
    </p>
  );
}
