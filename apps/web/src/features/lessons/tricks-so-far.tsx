import { type ReactNode, useState } from 'react';
import { BOARD_TEXTS } from '../../game/board/board-texts';
import type { Lineup } from '../../game/board/lineup';
import { narrate } from '../../game/board/narration';
import { PlayingCard } from '../../game/cards/playing-card';
import type { Moment } from '../../game/replay/use-replay';
import { useTexts } from '../../shared/language/texts';
import { Dialog } from '../../shared/ui/dialog';
import { FittedName } from '../../shared/ui/player-name';
import { LESSON_TEXTS } from './lesson-texts';
import styles from './lesson.module.css';

/** Offers the tricks and the signals of the moments that led to a position. */
export function TricksSoFar({ moments, lineup }: { moments: Moment[]; lineup: Lineup }): ReactNode {
  const texts = useTexts(LESSON_TEXTS);
  const { takenBy } = useTexts(BOARD_TEXTS);
  const [isOpen, setOpen] = useState(false);
  const { pastTricks } = moments.at(-1)!.state;
  const signals = moments.filter(({ event }) => event.__typename === 'SignalSent');
  if (pastTricks.length + signals.length === 0) return null;
  return (
    <>
      <button className="button small" onClick={() => setOpen(true)}>
        {texts.tricks}
      </button>
      {isOpen && (
        <Dialog title={texts.tricks} onClose={() => setOpen(false)}>
          <ol className={styles.tricks} aria-label={texts.tricks} tabIndex={0}>
            {pastTricks.map(({ plays, winner }, trick) => (
              <li key={trick}>
                <ol>
                  {plays.map(({ seat, card }) => (
                    <li key={seat}>
                      <PlayingCard card={card} />
                      <FittedName name={lineup.seats[seat]!.name} />
                    </li>
                  ))}
                </ol>
                <small className="muted">{takenBy(lineup.seats[winner]!.name)}</small>
              </li>
            ))}
          </ol>
          {signals.length > 0 && <h3>{texts.signals}</h3>}
          {signals.map(({ event }) => (
            <p key={event.cursor}>{narrate(event, lineup)}</p>
          ))}
        </Dialog>
      )}
    </>
  );
}
