import type { ReactNode } from 'react';
import { Sheet } from '../../game/board/felt';
import { defineTexts, useTexts } from '../../shared/language/texts';
import { TOURNAMENT_WORDS } from '../../game/tournaments/words';

export const PAUSE_TEXTS = defineTexts({
  en: { meaning: 'The organiser has paused the tournament. Nobody moves, and no clock runs.' },
  de: { meaning: 'Die Turnierleitung hat das Turnier angehalten. Niemand zieht, und keine Uhr läuft.' },
});

export function PauseSheet(): ReactNode {
  return (
    <Sheet title={useTexts(TOURNAMENT_WORDS).paused}>
      <p>{useTexts(PAUSE_TEXTS).meaning}</p>
    </Sheet>
  );
}
