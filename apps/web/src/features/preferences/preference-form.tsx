import type { ReactNode } from 'react';
import { SuitSign } from '../../game/cards/art';
import { SUITS } from '../../shared/language/card-names';
import { defineTexts, useTexts } from '../../shared/language/texts';
import { Choice } from '../../shared/ui/choice';
import { Toggle } from '../../shared/ui/toggle';
import { NEWCOMER_HANDS, setPreferences, usePreferences } from '../../shared/preferences';

export const PREFERENCE_TEXTS = defineTexts({
  en: {
    title: 'Settings',
    language: 'Language',
    theme: 'Appearance',
    themes: { system: 'Automatic', light: 'Light', dark: 'Dark' },
    pack: 'Suits',
    packs: { german: 'German', french: 'French' },
    sounds: 'Sounds',
    soundsHint: 'A quiet note when it is your turn.',
    selectFirst: 'Select, then play',
    selectFirstHint: 'The first tap lifts a card, and the second plays it.',
    hints: 'Hints for newcomers',
    hintsHint: `They end by themselves after ${NEWCOMER_HANDS} hands.`,
  },
  de: {
    title: 'Einstellungen',
    language: 'Sprache',
    theme: 'Aussehen',
    themes: { system: 'Automatisch', light: 'Hell', dark: 'Dunkel' },
    pack: 'Farben',
    packs: { german: 'Deutsch', french: 'Französisch' },
    sounds: 'Töne',
    soundsHint: 'Ein leiser Ton, wenn du dran bist.',
    selectFirst: 'Erst wählen, dann spielen',
    selectFirstHint: 'Das erste Tippen hebt die Karte an, das zweite spielt sie.',
    hints: 'Tipps für Neulinge',
    hintsHint: `Nach ${NEWCOMER_HANDS} Spielen hören sie von selbst auf.`,
  },
});

export function PreferenceForm(): ReactNode {
  const texts = useTexts(PREFERENCE_TEXTS);
  const chosen = usePreferences();
  return (
    <>
      <Choice
        label={texts.language}
        value={chosen.language}
        options={[
          ['de', <span lang="de">Deutsch</span>],
          ['en', <span lang="en">English</span>],
        ]}
        onChange={(language) => setPreferences({ language })}
      />
      <Choice
        label={texts.theme}
        value={chosen.theme}
        options={(['system', 'light', 'dark'] as const).map((theme) => [theme, texts.themes[theme]])}
        onChange={(theme) => setPreferences({ theme })}
      />
      <Choice
        label={texts.pack}
        value={chosen.pack}
        options={(['german', 'french'] as const).map((pack) => [
          pack,
          <>
            {SUITS.map((suit) => (
              <SuitSign key={suit} suit={suit} pack={pack} />
            ))}
            {texts.packs[pack]}
          </>,
        ])}
        onChange={(pack) => setPreferences({ pack })}
      />
      <Toggle
        label={texts.sounds}
        hint={texts.soundsHint}
        checked={chosen.sounds}
        onChange={(sounds) => setPreferences({ sounds })}
      />
      <Toggle
        label={texts.selectFirst}
        hint={texts.selectFirstHint}
        checked={chosen.selectFirst}
        onChange={(selectFirst) => setPreferences({ selectFirst })}
      />
      <Toggle
        label={texts.hints}
        hint={texts.hintsHint}
        checked={chosen.handsWithHints > 0}
        onChange={(wanted) => setPreferences({ handsWithHints: wanted ? NEWCOMER_HANDS : 0 })}
      />
    </>
  );
}
