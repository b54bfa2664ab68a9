import type { EndReason, HandView } from '@gaigel/client';
import type { ReactNode } from 'react';
import { defineTexts, useTexts } from '../../shared/language/texts';
import { BOARD_TEXTS } from './board-texts';
import styles from './hand-outcome.module.css';
import { labelOfSide, type Lineup } from './lineup';
import { SideMark } from './side-mark';

const TEXTS = defineTexts({
  en: {
    why: {
      aus: 'Aus, with 101 or more.',
      zweiteAlte: 'The Zweite Alte took the first trick, and with it the hand.',
      playedOut: 'The last card was played, and nobody had called Aus.',
      falseAus: 'Untergaigelt: Aus was called with less than 101.',
      uebergaigelt: 'Übergaigelt: a side played on with 101, and was caught.',
      falseChallenge: 'The challenge was wrong: that side had not übergaigelt.',
      firstTrickTrump: 'A trump was played in the first trick.',
      dissleFailed: 'Whoever plays auf Dissle must not take a trick.',
      fiveSevens: 'Five sevens were dealt to one hand.',
      aufSiebener: 'Auf Siebener came off: five sevens in one hand.',
      aufFarbe: 'Auf Farbe came off: five of a suit in one hand.',
      aufDissle: 'Auf Dissle came off: five sevens in one hand.',
    } satisfies Record<EndReason, string>,
    stake: (stake: number): string => (stake === 1 ? 'The stake is single.' : 'The stake is double.'),
    prize: 'prize points',
  },
  de: {
    why: {
      aus: 'Aus, mit 101 oder mehr.',
      zweiteAlte: 'Die Zweite Alte holt den ersten Stich und damit das Spiel.',
      playedOut: 'Die letzte Karte ist gespielt, und niemand hat Aus gerufen.',
      falseAus: 'Untergaigelt: Aus gerufen mit weniger als 101.',
      uebergaigelt: 'Übergaigelt: mit 101 weitergespielt und erwischt worden.',
      falseChallenge: 'Zu Unrecht angezweifelt: Die Partei hatte nicht übergaigelt.',
      firstTrickTrump: 'Im ersten Stich wurde Trumpf gespielt.',
      dissleFailed: 'Wer auf Dissle spielt, darf keinen Stich machen.',
      fiveSevens: 'Fünf Siebener auf einer Hand, gleich beim Geben.',
      aufSiebener: 'Auf Siebener ist aufgegangen: fünf Siebener auf der Hand.',
      aufFarbe: 'Auf Farbe ist aufgegangen: fünf einer Farbe auf der Hand.',
      aufDissle: 'Auf Dissle ist aufgegangen: fünf Siebener auf der Hand.',
    },
    stake: (stake) => (stake === 1 ? 'Das zählt einfach.' : 'Das zählt doppelt.'),
    prize: 'Preispunkte',
  },
});

export interface Outcome {
  result: NonNullable<HandView['result']>;
  points: number[];
  tricks: number[];
  gigackel: boolean;
}

/** Shows a hand's points, why it ended, and what it was worth. */
export function HandOutcome({ outcome, lineup }: { outcome: Outcome; lineup: Lineup }): ReactNode {
  const texts = useTexts(TEXTS);
  const boardTexts = useTexts(BOARD_TEXTS);
  const { result, points, tricks, gigackel } = outcome;
  return (
    <>
      <p>
        {texts.why[result.reason]} {gigackel && <strong>Gigackel! </strong>}
        {result.stake !== null && texts.stake(result.stake)}
      </p>
      <ol className={styles.sides}>
        {result.ranking.map((side) => (
          <li key={side}>
            <SideMark lineup={lineup} side={side} />
            <bdi>{labelOfSide(lineup, side)}</bdi>
            <small>{boardTexts.tricks(tricks[side]!)}</small>
            <strong>
              {points[side]} <span className="spoken">{boardTexts.points}</span>
            </strong>
            {result.prize && (
              <span className="badge" title={texts.prize}>
                +{result.prize[side]} <span className="spoken">{texts.prize}</span>
              </span>
            )}
          </li>
        ))}
      </ol>
    </>
  );
}
