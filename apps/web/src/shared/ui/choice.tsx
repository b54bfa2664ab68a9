import { type ReactNode, useId } from 'react';

interface ChoiceProps<Value> {
  label: string;
  hint?: string;
  value: Value;
  options: readonly (readonly [Value, ReactNode])[];
  onChange: (value: Value) => void;
}

/** Offers a few options side by side, of which one is chosen. */
export function Choice<Value extends string | number | boolean | null>({
  label,
  hint,
  value,
  options,
  onChange,
}: ChoiceProps<Value>): ReactNode {
  const name = useId();
  return (
    <fieldset className="field" aria-describedby={hint && name}>
      <legend>{label}</legend>
      <div className="segments">
        {options.map(([option, content]) => (
          <label key={String(option)}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            {content}
          </label>
        ))}
      </div>
      {hint && <small id={name}>{hint}</small>}
    </fieldset>
  );
}
