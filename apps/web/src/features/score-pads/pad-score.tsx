import { type PadSheet, padSides, type ScoredPadMatch } from '@gaigel/client';
import clsx from 'clsx';
import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { BOARD_TEXTS } from '../../game/board/board-texts';
import { hasPartners } from '../../game/settings/setting-words';
import { useTexts } from '../../shared/language/texts';
import { TallyMarks } from '../play/tally-marks';
import { PAD_TEXTS } from './pad-texts';
import styles from './score-pads.module.css';
import { SideName } from './side-name';

export interface ScoredProps {
  sheet: PadSheet;
  matches: ScoredPadMatch[];
}

function Progress({ sheet: { format }, matches }: ScoredProps): ReactNode {
  const texts = useTexts(PAD_TEXTS);
  const board = useTexts(BOARD_TEXTS);
  const { hands, standing, winner } = matches.at(-1)!;
  const number = hands.length + 1;
  const planned = format.kind === 'hands' ? format.hands : null;
  const isDecider = planned !== null && number > planned;
  return (
    <p className={styles.progress}>
      {(matches.length > 1 || winner !== null) && <span>{texts.match(matches.length)}</span>}
      {winner === null && (
        <>
          <span>{board.hand(number, isDecider ? null : planned)}</span>
          {standing.pool !== null && standing.pool > 0 && <span>{board.pool(standing.pool)}</span>}
          {standing.pool === 0 && <strong>{texts.putzen}</strong>}
          {isDecider && <strong>{texts.decider}</strong>}
        </>
      )}
    </p>
  );
}

/** Shows the running match as it would lie on the table: what each side holds, and who deals or has won. */
export function PadScore({ sheet, matches }: ScoredProps): ReactNode {
  const texts = useTexts(PAD_TEXTS);
  const { names, format } = sheet;
  const { hands, standing, winner, dealer } = matches.at(-1)!;
  return (
    <section className={styles.score} aria-label={texts.score} aria-live="polite" aria-atomic>
      <Progress {...{ sheet, matches }} />
      <ul className={styles.sides}>
        {padSides(names.length).map((_, side) => (
          <li key={side} className={clsx(side === winner && styles.winner)}>
            <strong>
              <SideName {...{ names, side }} />
            </strong>
            <TallyMarks
              kind={format.kind}
              score={standing.scores[side]!}
              history={hands.map((hand) => hand.standing.scores[side]!)}
              className={styles.marks}
              named
            />
            {matches.length > 1 && (
              <small>{texts.matchesWon(matches.filter((match) => match.winner === side).length)}</small>
            )}
          </li>
        ))}
      </ul>
      <p className={styles.next}>
        {winner === null ? (
          <>
            <bdi>{names[dealer!]}</bdi> {texts.deals}
          </>
        ) : (
          <>
            <Trophy /> <SideName names={names} side={winner} /> {texts.wins(hasPartners(names.length))}
          </>
        )}
      </p>
    </section>
  );
}
