import type { Opening } from '@gaigel/client';
import type { ReactNode } from 'react';
import { Sheet } from './felt';
import { OPENINGS } from '../../shared/language/game-terms';
import { defineTexts, useTexts } from '../../shared/language/texts';
import styles from './opening-sheet.module.css';
import type { CardChoice } from './card-choice';

const TEXTS = defineTexts({
  en: {
    title: 'How do you open?',
    cancel: 'Another card',
    meanings: {
      hoeherHat: 'Face down. The highest card of your suit takes the trick.',
      zweiteAlte: 'Face down. The trick is yours, unless somebody plays the same card.',
      geElfen: 'Face up. The trick is yours, but the others know it.',
      trumpLead: 'Face up. The highest trump takes the trick.',
      openLead: 'Face up, like any other trick. Trumps count.',
    } satisfies Record<Opening, string>,
  },
  de: {
    title: 'Wie eröffnest du?',
    cancel: 'Andere Karte',
    meanings: {
      hoeherHat: 'Verdeckt. Die höchste Karte deiner Farbe sticht.',
      zweiteAlte: 'Verdeckt. Der Stich ist deiner, außer jemand legt die gleiche Karte.',
      geElfen: 'Offen. Der Stich ist deiner, aber die anderen wissen es.',
      trumpLead: 'Offen. Der höchste Trumpf sticht.',
      openLead: 'Offen, wie jeder andere Stich. Trumpf zählt.',
    },
  },
});

export function OpeningSheet({ playing }: { playing: CardChoice }): ReactNode {
  const texts = useTexts(TEXTS);
  return (
    <Sheet title={texts.title}>
      {playing.choices.map((move, index) => (
        <button
          key={move.verb}
          className={`button ${styles.option}`}
          autoFocus={index === 0}
          onClick={() => playing.send(move)}
        >
          {OPENINGS[move.verb as Opening]}
          <small>{texts.meanings[move.verb as Opening]}</small>
        </button>
      ))}
      <button className="button quiet small" onClick={playing.deselect}>
        {texts.cancel}
      </button>
    </Sheet>
  );
}
