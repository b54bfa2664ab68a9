import { type ReactNode, useId } from 'react';

interface SelectProps<Value> {
  label: string;
  hint?: string;
  value: Value;
  options: readonly (readonly [Value, string])[];
  /** Takes two columns in a grid of fields. */
  wide?: true;
  onChange: (value: Value) => void;
}

/** Offers a drop-down list, for more options than a `Choice` has room for. */
export function Select<Value extends string | number | boolean | null | undefined>({
  label,
  hint,
  value,
  options,
  wide,
  onChange,
}: SelectProps<Value>): ReactNode {
  const id = useId();
  return (
    <div className="field" data-wide={wide}>
      <label htmlFor={id}>{label}</label>
      <select
        id={id}
        value={String(value)}
        aria-describedby={hint && `${id}-hint`}
        onChange={({ target }) => onChange(options[target.selectedIndex]![0])}
      >
        {options.map(([option, text]) => (
          <option key={String(option)} value={String(option)}>
            {text}
          </option>
        ))}
      </select>
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}
