import type { ReactNode } from 'react';
import { useFormats } from '../../../shared/language/formats';
import { useTexts } from '../../../shared/language/texts';
import { hasPartners, SETTING_WORDS } from '../../../game/settings/setting-words';
import { Choice } from '../../../shared/ui/choice';
import { Select } from '../../../shared/ui/select';
import { Toggle } from '../../../shared/ui/toggle';
import { FORM_TEXTS } from './form-texts';
import { type FieldsProps, type Format, formatOf, lengthOf } from './draft';

const LENGTHS = Array.from({ length: 100 }, (_, index) => index + 1);
const CLOCKS = [5, 10, 15, 20, 30, 45, 60, 90, 120, 300, 600, 1800, 3600];

export const FORMAT_KINDS = ['deckel', 'striche', 'hands'] as const;

/**
 * Returns the clocks to offer, including the current one, since a table that was created through the API can have any
 * clock.
 */
export function clocksWith(seconds: number | null): number[] {
  return [...new Set([...CLOCKS, seconds ?? CLOCKS[0]!])].sort((a, b) => a - b);
}

interface FormatFieldsProps {
  format: Format;
  kinds: readonly Format['kind'][];
  lengthLabel?: string;
  onChange: (format: Format) => void;
}

export function FormatFields({ format, kinds, lengthLabel, onChange }: FormatFieldsProps): ReactNode {
  const texts = useTexts(FORM_TEXTS);
  const words = useTexts(SETTING_WORDS);
  return (
    <>
      {kinds.length > 1 && (
        <Choice
          label={texts.scoring}
          hint={texts.kindHints[format.kind]}
          value={format.kind}
          options={kinds.map((kind) => [kind, texts.kinds[kind]])}
          onChange={(kind) => onChange(formatOf(kind, lengthOf(format)))}
        />
      )}
      <Select
        label={lengthLabel ?? texts.length}
        value={lengthOf(format)}
        options={LENGTHS.map((length) => [length, words.formatOf(formatOf(format.kind, length))])}
        onChange={(length) => onChange(formatOf(format.kind, length))}
      />
    </>
  );
}

export function MatchFields({ shown, onChange }: FieldsProps): ReactNode {
  const texts = useTexts(FORM_TEXTS);
  const words = useTexts(SETTING_WORDS);
  const { percent } = useFormats();
  const { format, clockSeconds } = shown;
  const withPartners = hasPartners(shown.rules.players);

  return (
    <>
      <FormatFields
        format={format}
        kinds={FORMAT_KINDS}
        onChange={(chosen) => onChange({ format: chosen })}
      />
      <Select
        label={words.clock}
        hint={clockSeconds === null ? undefined : texts.clockHint}
        value={clockSeconds}
        options={[null, ...clocksWith(clockSeconds)].map((seconds) => [seconds, words.clockOf(seconds)])}
        onChange={(seconds) => onChange({ clockSeconds: seconds })}
      />
      <Toggle
        label={texts.showPoints}
        hint={texts.showPointsHint}
        checked={shown.showPoints}
        onChange={(showPoints) => onChange({ showPoints })}
      />
      <Toggle
        label={texts.umschlagen}
        hint={texts.umschlagenHint}
        checked={shown.seating === 'umschlagen'}
        onChange={(isDrawn) => onChange({ seating: isDrawn ? 'umschlagen' : 'fixed' })}
      />
      <Toggle
        label={words.knocking}
        hint={texts.knockingHint}
        checked={shown.knocking}
        onChange={(knocking) => onChange({ knocking })}
      />
      {withPartners && (
        <Toggle
          label={words.winken}
          hint={texts.winkenHint}
          checked={shown.winken}
          onChange={(winken) => onChange({ winken })}
        />
      )}
      {withPartners && shown.winken && (
        <label className="field">
          {texts.notice(percent(shown.noticeChance))}
          <input
            type="range"
            max={1}
            step={0.05}
            value={shown.noticeChance}
            aria-valuetext={percent(shown.noticeChance)}
            onChange={({ target }) => onChange({ noticeChance: target.valueAsNumber })}
          />
        </label>
      )}
    </>
  );
}
