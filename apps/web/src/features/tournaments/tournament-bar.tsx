import type { TableView } from '@gaigel/client';
import { ListOrdered } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useTexts } from '../../shared/language/texts';
import { useBrief } from '../../game/tournaments/brief';
import { useTableRedirect } from './table-redirect';
import { roundNameIn, titleOf, TOURNAMENT_WORDS } from '../../game/tournaments/words';
import styles from './tournament-bar.module.css';

interface TournamentBarProps {
  place: NonNullable<TableView['tournament']>;
  isSeated: boolean;
}

/** Shows the round and the table's number above a tournament's table, with a link to the standings. */
export function TournamentBar({
  place: { tournamentId, round, tableNumber },
  isSeated,
}: TournamentBarProps): ReactNode {
  const words = useTexts(TOURNAMENT_WORDS);
  const brief = useBrief(tournamentId);
  useTableRedirect(tournamentId, isSeated);
  return (
    <nav className={styles.bar} aria-label={words.tournament}>
      <bdi>{brief && titleOf(brief)}</bdi>
      <strong>
        {brief ? roundNameIn(brief, round) : words.round(round)} · {words.table(tableNumber)}
      </strong>
      <Link href={`/tournament/${tournamentId}`}>
        <ListOrdered /> {words.standings}
      </Link>
    </nav>
  );
}
