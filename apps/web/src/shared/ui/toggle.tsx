import type { ReactNode } from 'react';

interface ToggleProps {
  label: string;
  hint?: string;
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
}

export function Toggle({ label, hint, onChange, ...state }: ToggleProps): ReactNode {
  return (
    <label className="toggle">
      <span>
        {label}
        {hint && <small>{hint}</small>}
      </span>
      <input type="checkbox" role="switch" {...state} onChange={({ target }) => onChange(target.checked)} />
    </label>
  );
}
