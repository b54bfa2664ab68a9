import type { Card } from '@gaigel/client';
import clsx from 'clsx';
import { Bot, WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { PlayingCard, SuitMark } from '../cards/playing-card';
import { GAME_TERMS } from '../../shared/language/game-terms';
import { useTexts } from '../../shared/language/texts';
import { FittedName } from '../../shared/ui/player-name';
import { type BoardHand, keyedCards } from './board-hand';
import { BOARD_TEXTS } from './board-texts';
import type { Lineup } from './lineup';
import styles from './seat-spot.module.css';
import { SideMark } from './side-mark';

/** What a seat has just said or done. */
export interface Remark {
  key: string;
  text: string;
  isWhispered: boolean;
}

interface SeatSpotProps {
  lineup: Lineup;
  seat: number;
  area: string;
  hand: BoardHand | null;
  cards: Card[] | null;
  isDealer: boolean;
  isAwaited: boolean;
  hasTaken: boolean;
  remark: Remark | undefined;
  clock: ReactNode;
}

function HeldCards({ cards, count }: { cards: Card[] | null; count: number }): ReactNode {
  const texts = useTexts(BOARD_TEXTS);
  return cards ? (
    <div className={styles.open}>
      {keyedCards(cards).map(({ key, card }) => (
        <PlayingCard key={key} card={card} />
      ))}
    </div>
  ) : (
    <div className={styles.backs} role="img" aria-label={texts.holds(count)}>
      {Array.from({ length: count }, (_, index) => (
        <PlayingCard key={index} card={null} />
      ))}
    </div>
  );
}

export function SeatSpot(props: SeatSpotProps): ReactNode {
  const { lineup, seat, area, hand, cards, isDealer, isAwaited, hasTaken, remark, clock } = props;
  const texts = useTexts(BOARD_TEXTS);
  const terms = useTexts(GAME_TERMS);
  const { name, side, who, isAway, isOffline } = lineup.seats[seat]!;
  const announcement = hand?.announcement?.seat === seat && !hand.announcement.lapsed && hand.announcement;

  return (
    <div className={styles.spot} style={{ gridArea: area }} data-area={area} role="group" aria-label={name}>
      {seat !== lineup.mySeat && <HeldCards cards={cards} count={hand?.cardCounts[seat] ?? 0} />}
      <div className={clsx(styles.plate, isAwaited && styles.awaited, hasTaken && styles.winner)}>
        <SideMark lineup={lineup} side={side} />
        <FittedName name={name} title={name} />
        {who?.isBot && <Bot role="img" aria-label="Bot" />}
        {isOffline && <WifiOff role="img" aria-label={texts.offline} />}
        {isAwaited && <span className="spoken">{texts.onTurn}</span>}
      </div>
      <div className={styles.tokens}>
        {clock}
        {isDealer && <span className={styles.note}>{texts.dealer}</span>}
        {isAway && <span className={styles.note}>{texts.away}</span>}
        {announcement && (
          <span className={styles.token}>
            {terms.reasons[announcement.kind]} {announcement.suit && <SuitMark suit={announcement.suit} />}
          </span>
        )}
        {hand?.melds.map(
          (meld, index) =>
            meld.seat === seat && (
              <span key={index} className={styles.token}>
                {meld.kind === 'diss' ? 'Diß' : <SuitMark suit={meld.suit} />} {meld.points}
              </span>
            ),
        )}
      </div>
      {remark && (
        <p key={remark.key} className={clsx(styles.remark, remark.isWhispered && styles.whisper)} aria-hidden>
          {remark.text}
        </p>
      )}
    </div>
  );
}
