import type { TableView } from '@gaigel/client';
import { type ReactNode, useEffect } from 'react';
import { Link, useLocation } from 'wouter';
import { Sheet } from '../../game/board/felt';
import { type Lineup, sidesOf } from '../../game/board/lineup';
import { defineTexts, useTexts } from '../../shared/language/texts';
import { FinalScores } from './final-scores';
import { MatchLessonLink } from './match-lesson-link';

const READING_MS = 8000;

const TEXTS = defineTexts({
  en: {
    done: 'This table has finished',
    early: 'This table was closed early',
    soon: 'The standings follow in a moment.',
    standings: 'To the standings',
  },
  de: {
    done: 'Dieser Tisch ist fertig',
    early: 'Dieser Tisch wurde vorzeitig beendet',
    soon: 'Gleich geht es zum Turnierstand.',
    standings: 'Zum Turnierstand',
  },
});

/**
 * Shows the end of a tournament's match, and then takes its players to the standings. Back does not return them to the
 * empty table.
 */
export function RoundEndSheet({ view, lineup }: { view: TableView; lineup: Lineup }): ReactNode {
  const texts = useTexts(TEXTS);
  const [, navigate] = useLocation();
  const { outcome, ranking } = view.result!;
  const standings = `/tournament/${view.tournament!.tournamentId}`;
  const isSeated = view.mySeat !== null;
  useEffect(() => {
    if (!isSeated) return;
    const timer = setTimeout(() => navigate(standings, { replace: true }), READING_MS);
    return () => clearTimeout(timer);
  }, [isSeated, navigate, standings]);

  return (
    <Sheet title={outcome === 'aborted' ? texts.early : texts.done}>
      <FinalScores {...{ view, lineup }} sides={ranking.length > 0 ? ranking : sidesOf(lineup)} />
      {isSeated && <p className="muted">{texts.soon}</p>}
      <Link className="button primary" href={standings} replace>
        {texts.standings}
      </Link>
      <MatchLessonLink {...{ view, lineup }} />
    </Sheet>
  );
}
