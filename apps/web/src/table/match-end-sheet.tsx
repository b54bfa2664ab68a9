import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { Sheet } from '../board/felt';
import { type Lineup, mySideIn, namesOfSide } from '../board/lineup';
import { useRematchFailure } from '../blocks/use-blocks';
import { defineTexts, useTexts } from '../language/texts';
import { client } from '../session/client';
import { useAction } from '../ui/use-action';
import { FinalScores } from './final-scores';
import styles from './sheets.module.css';
import type { Scene } from './stage';

const TEXTS = defineTexts({
  en: {
    won: 'You have won the match!',
    goesTo: (names: string): string => `The match goes to ${names}`,
    aborted: 'The match was broken off',
    conceded: 'A player left, and so gave it up.',
    rematch: 'Rematch',
    accept: 'Accept the rematch',
    details: 'All hands',
    home: 'First page',
  },
  de: {
    won: 'Partie gewonnen!',
    goesTo: (names) => `Die Partie geht an ${names}`,
    aborted: 'Die Partie wurde abgebrochen',
    conceded: 'Jemand ist gegangen und hat damit aufgegeben.',
    rematch: 'Revanche',
    accept: 'Revanche annehmen',
    details: 'Alle Spiele',
    home: 'Startseite',
  },
});

export function MatchEndSheet({ scene: { view }, lineup }: { scene: Scene; lineup: Lineup }): ReactNode {
  const texts = useTexts(TEXTS);
  const [, navigate] = useLocation();
  const { run, isBusy } = useAction(useRematchFailure(view.seats.map(({ occupant }) => occupant?.playerId)));
  const { outcome, ranking } = view.result!;
  const winner = ranking[0]!;
  const title = winner === mySideIn(lineup) ? texts.won : texts.goesTo(namesOfSide(lineup, winner));
  const rematch = async (): Promise<void> =>
    navigate(`/table/${(await client.tables.rematch(view.id)).tableId}`);

  return (
    <Sheet title={outcome === 'aborted' ? texts.aborted : title}>
      {outcome === 'conceded' && <p>{texts.conceded}</p>}
      <FinalScores {...{ view, lineup }} sides={ranking} />
      {view.mySeat !== null && !view.closed && (
        <button className="button primary" aria-disabled={isBusy} onClick={() => run(rematch)}>
          {view.rematchId ? texts.accept : texts.rematch}
        </button>
      )}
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
