import type { Preset, PresetName } from '@gaigel/client';
import type { ReactNode } from 'react';
import { PRESETS } from '../../shared/language/game-terms';
import { PRESET_MEANINGS, RULE_OPTIONS } from '../../shared/language/rule-options';
import { useTexts } from '../../shared/language/texts';
import { Choice } from '../../shared/ui/choice';
import styles from './worded-choice.module.css';
import { SETTING_WORDS, TABLE_SIZES } from './setting-words';

interface PresetChoiceProps {
  presets: Preset[];
  value: PresetName;
  onChange: (preset: Preset) => void;
}

export function PresetChoice({ presets, value, onChange }: PresetChoiceProps): ReactNode {
  return (
    <div className={styles.twoByTwo}>
      <Choice
        label={useTexts(SETTING_WORDS).rules}
        hint={useTexts(PRESET_MEANINGS)[value]}
        value={value}
        options={presets.map(({ name }) => [name, PRESETS[name]])}
        onChange={(chosen) => onChange(presets.find(({ name }) => name === chosen)!)}
      />
    </div>
  );
}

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
