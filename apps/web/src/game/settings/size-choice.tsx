import type { ReactNode } from 'react';
import { RULE_OPTIONS } from '../../shared/language/rule-options';
import { useTexts } from '../../shared/language/texts';
import { Choice } from '../../shared/ui/choice';
import { TABLE_SIZES } from './setting-words';

export function SizeChoice({
  value,
  onChange,
}: {
  value: number;
  onChange: (players: number) => void;
}): ReactNode {
  const { name, meanings } = useTexts(RULE_OPTIONS).players;
  return (
    <Choice
      label={name}
      hint={meanings[value]}
      value={value}
      options={TABLE_SIZES.map((size) => [size, size])}
      onChange={onChange}
    />
  );
}
