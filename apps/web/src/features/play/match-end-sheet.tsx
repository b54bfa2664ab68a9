import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Sheet } from '../../game/board/felt';
import { type Lineup, mySideIn, namesOfSide } from '../../game/board/lineup';
import { defineTexts, useTexts } from '../../shared/language/texts';
import { RematchOfferCard } from '../lobby/rematch/rematch-offer';
import { useRematchOffers } from '../lobby/rematch/rematch-offers';
import { FinalScores } from './final-scores';
import { MatchLessonLink } from './match-lesson-link';
import { RematchButton } from './rematch-button';
import styles from './sheets.module.css';
import type { Scene } from './stage';

const TEXTS = defineTexts({
  en: {
    won: 'You have won the match!',
    goesTo: (names: string): string => `The match goes to ${names}`,
    aborted: 'The match was aborted',
    unplayed: 'One side had not played yet.',
    unrated: 'Nobody has won, and it was not rated.',
    conceded: 'A player left, and so gave it up.',
    details: 'All hands',
    home: 'First page',
  },
  de: {
    won: 'Partie gewonnen!',
    goesTo: (names) => `Die Partie geht an ${names}`,
    aborted: 'Die Partie wurde abgebrochen',
    unplayed: 'Eine Partei hatte noch nicht gespielt.',
    unrated: 'Niemand hat gewonnen, und gewertet wurde sie nicht.',
    conceded: 'Jemand ist gegangen und hat damit aufgegeben.',
    details: 'Alle Spiele',
    home: 'Startseite',
  },
});

export function MatchEndSheet({ scene: { view }, lineup }: { scene: Scene; lineup: Lineup }): ReactNode {
  const texts = useTexts(TEXTS);
  const { outcome, ranking, abortedBy } = view.result!;
  const winner = ranking[0]!;
  const verdict = winner === mySideIn(lineup) ? texts.won : texts.goesTo(namesOfSide(lineup, winner));
  const title = outcome === 'aborted' ? texts.aborted : verdict;
  const offer = useRematchOffers().find(({ rematchOfId }) => rematchOfId === view.id);

  // A rematch offer fills the sheet alone, so that its buttons are in view. The score stays visible above the board.
  if (offer)
    return (
      <Sheet title={title}>
        <RematchOfferCard key={offer.id} offer={offer} />
      </Sheet>
    );
  return (
    <Sheet title={title}>
      {outcome === 'conceded' && <p>{texts.conceded}</p>}
      {outcome === 'aborted' && (
        <p>
          {abortedBy && texts.unplayed} {texts.unrated}
        </p>
      )}
      <FinalScores {...{ view, lineup }} sides={ranking} />
      {view.mySeat !== null && <RematchButton {...{ view, lineup }} />}
      <MatchLessonLink {...{ view, lineup }} />
      <div className={styles.buttons}>
        <Link className="button" href={`/match/${view.matchId!}`}>
          {texts.details}
        </Link>
        <Link className="button" href="/">
          {texts.home}
        </Link>
      </div>
    </Sheet>
  );
}
