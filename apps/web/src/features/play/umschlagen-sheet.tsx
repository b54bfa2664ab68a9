import { type ReactNode, useState } from 'react';
import { Sheet } from '../../game/board/felt';
import type { Lineup } from '../../game/board/lineup';
import { SideMark } from '../../game/board/side-mark';
import { PlayingCard } from '../../game/cards/playing-card';
import { defineTexts, useTexts } from '../../shared/language/texts';
import { FittedName } from '../../shared/ui/player-name';
import styles from './sheets.module.css';
import type { Scene, Umschlagen } from './stage';
import { useAutoDismiss } from './use-auto-dismiss';

const ALL_TURNED_WITHIN_S = 3;

const TEXTS = defineTexts({
  en: {
    meaning: 'The first ace deals. With partners, the next ace finds them.',
    cutTitle: 'Who deals first?',
    cutMeaning: 'Everybody cuts a card, and the highest deals. Those who tie cut again.',
    deals: 'deals',
    next: 'Continue',
  },
  de: {
    meaning: 'Das erste Ass gibt. Mit Partnern findet sie das nächste Ass.',
    cutTitle: 'Wer gibt zuerst?',
    cutMeaning: 'Jeder hebt eine Karte ab, die höchste gibt. Bei Gleichstand wird noch mal abgehoben.',
    deals: 'gibt',
    next: 'Weiter',
  },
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
  const isCut = scene.view.settings.seating === 'highestCard';
  // The sheet keeps naming the first dealer, even if another hand is dealt while it is open.
  const [dealer] = useState(scene.view.dealer);
  useAutoDismiss(scene, 'umschlagen');

  return (
    <Sheet title={isCut ? texts.cutTitle : 'Umschlagen'}>
      <p className="muted">{isCut ? texts.cutMeaning : texts.meaning}</p>
      <ul className={styles.round}>
        {order.map((_, formerSeat) => {
          const { name, side } = lineup.seats[order.indexOf(formerSeat)]!;
          return (
            <li key={formerSeat}>
              <SideMark lineup={lineup} side={side} />
              <FittedName name={name} />
              {isCut && formerSeat === dealer && (
                <span className={`badge ${styles.dealer}`}>{texts.deals}</span>
              )}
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
      <div className={styles.buttons}>
        <button className="button primary" autoFocus onClick={() => scene.stage.dismiss('umschlagen')}>
          {texts.next}
        </button>
      </div>
    </Sheet>
  );
}
