import type { ReactNode } from 'react';
import { Sheet } from '../board/felt';
import type { Lineup } from '../board/lineup';
import { SideMark } from '../board/side-mark';
import { PlayingCard } from '../cards/playing-card';
import { defineTexts, useTexts } from '../language/texts';
import styles from './sheets.module.css';
import type { Scene, Umschlagen } from './stage';
import { useMovingOn } from './use-moving-on';

const ALL_TURNED_WITHIN_S = 3;

const TEXTS = defineTexts({
  en: { meaning: 'The first ace deals. With partners, the next ace finds them.', next: 'Continue' },
  de: { meaning: 'Das erste Ass gibt. Mit Partnern findet sie das nächste Ass.', next: 'Weiter' },
});

interface UmschlagenSheetProps {
  scene: Scene;
  lineup: Lineup;
  umschlagen: Umschlagen;
}

export function UmschlagenSheet({ scene, lineup, umschlagen }: UmschlagenSheetProps): ReactNode {
  const texts = useTexts(TEXTS);
  const { order, cards } = umschlagen;
  const secondsPerCard = Math.min(0.4, ALL_TURNED_WITHIN_S / cards.length);
  useMovingOn(scene, 'umschlagen');

  return (
    <Sheet title="Umschlagen">
      <p className="muted">{texts.meaning}</p>
      <ul className={styles.round}>
        {order.map((_, formerSeat) => {
          const { name, side } = lineup.seats[order.indexOf(formerSeat)]!;
          return (
            <li key={formerSeat}>
              <SideMark lineup={lineup} side={side} />
              <bdi>{name}</bdi>
              {cards.map(
                ({ seat, card }, index) =>
                  seat === formerSeat && (
                    <span
                      key={index}
                      className={styles.turned}
                      style={{ animationDelay: `${index * secondsPerCard}s` }}
                    >
                      <PlayingCard card={card} />
                    </span>
                  ),
              )}
            </li>
          );
        })}
      </ul>
      <button className="button primary" autoFocus onClick={() => scene.stage.putAway('umschlagen')}>
        {texts.next}
      </button>
    </Sheet>
  );
}
