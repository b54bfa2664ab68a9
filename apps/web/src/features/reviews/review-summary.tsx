import type { Review } from '@gaigel/client';
import type { ReactNode } from 'react';
import type { Lineup } from '../../game/board/lineup';
import { SideMark } from '../../game/board/side-mark';
import { useFormats } from '../../shared/language/formats';
import { useTexts } from '../../shared/language/texts';
import type { Playhead } from '../../game/replay/use-playhead';
import type { Finding } from './findings';
import { FlagSign, missedWords } from './flags';
import { REVIEW_TEXTS } from './review-texts';
import styles from './review.module.css';

const MARKS = ['blunder', 'mistake', 'inaccuracy'] as const;

interface ReviewSummaryProps {
  review: Review;
  findings: Finding[];
  lineup: Lineup;
  playhead: Playhead;
}

/** Shows each player's accuracy and every missed opportunity. */
export function ReviewSummary({ review, findings, lineup, playhead }: ReviewSummaryProps): ReactNode {
  const texts = useTexts(REVIEW_TEXTS);
  const { percent } = useFormats();
  return (
    <section className={`panel ${styles.panel}`} aria-label={texts.accuracy}>
      <h2>{texts.accuracy}</h2>
      <ul className={styles.seats}>
        {review.seats.map(({ accuracy, decisions, marks }, seat) => (
          <li key={seat}>
            <SideMark lineup={lineup} side={lineup.seats[seat]!.side} />
            <span>
              {lineup.seats[seat]!.name} <small>{texts.decisions(decisions)}</small>
            </span>
            {MARKS.filter((mark) => marks[mark] > 0).map((mark) => (
              <small key={mark}>
                {marks[mark]}×<FlagSign flag={mark} />
              </small>
            ))}
            <b>{accuracy === null ? '–' : percent(accuracy)}</b>
          </li>
        ))}
      </ul>
      {findings.flatMap(({ missed }, index) =>
        missed.map((passed) => (
          <button key={JSON.stringify(passed)} className={styles.missed} onClick={() => playhead.goTo(index)}>
            <FlagSign flag="missed" /> {missedWords(passed, lineup)}
          </button>
        )),
      )}
      <small className="muted">{texts.accuracyNote}</small>
    </section>
  );
}
