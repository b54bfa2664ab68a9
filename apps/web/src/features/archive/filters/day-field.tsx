import { type ReactNode, useState } from 'react';
import { day, DAY_RANGE } from '../../../shared/address/parameters';

interface DayFieldProps {
  label: string;
  value: string | undefined;
  onChange: (day: string | undefined) => void;
}

/**
 * A date field for a filter. A year that is being typed passes through 0002 and 0202, and such dates are kept out of
 * the address.
 */
export function DayField({ label, value, onChange }: DayFieldProps): ReactNode {
  const [draft, setDraft] = useState<{ text: string; over: string | undefined } | null>(null);
  return (
    <label className="field">
      {label}
      <input
        type="date"
        {...DAY_RANGE}
        value={draft && draft.over === value ? draft.text : (value ?? '')}
        onBlur={() => setDraft(null)}
        onChange={({ target: { value: text } }) => {
          const isSettled = text === '' || day(text) !== undefined;
          setDraft(isSettled ? null : { text, over: value });
          if (isSettled && day(text) !== value) onChange(day(text));
        }}
      />
    </label>
  );
}
