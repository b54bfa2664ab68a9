import type { ReactNode } from 'react';
import { useTexts } from '../../../shared/language/texts';
import { SETTING_WORDS } from '../../../game/settings/setting-words';
import { Choice } from '../../../shared/ui/choice';
import { Toggle } from '../../../shared/ui/toggle';
import { FORM_TEXTS } from './form-texts';
import type { FieldsProps } from './draft';

export function TableFields({ shown, onChange }: FieldsProps): ReactNode {
  const texts = useTexts(FORM_TEXTS);
  const words = useTexts(SETTING_WORDS);
  return (
    <>
      <Choice
        label={texts.visibility}
        hint={texts.visibilityHints[shown.visibility]}
        value={shown.visibility}
        options={(['public', 'private'] as const).map((value) => [value, words.visibilities[value]])}
        onChange={(visibility) => onChange({ visibility })}
      />
      {shown.visibility === 'public' && (
        <Toggle
          label={texts.onlookers}
          hint={texts.onlookersHint}
          checked={shown.onlookers}
          onChange={(onlookers) => onChange({ onlookers })}
        />
      )}
      <Toggle
        label={words.rated}
        hint={texts.ratedHint}
        checked={shown.rated}
        // The settings that are reset to undefined take the defaults of a rated table.
        onChange={(rated) =>
          onChange(
            rated ? { rated, onLeave: undefined, clockSeconds: shown.clockSeconds ?? undefined } : { rated },
          )
        }
      />
      <Choice
        label={words.onLeave}
        value={shown.onLeave}
        options={(['bot', 'concede'] as const).map((value) => [value, words.onLeaves[value]])}
        onChange={(onLeave) => onChange({ onLeave })}
      />
    </>
  );
}
