import type { ReactNode } from 'react';
import { ClubPanel } from '../features/clubs/evening/club-panel';
import TournamentPage from '../features/tournaments/page/tournament-page';

/** Clubs build on tournaments, so the tournament's page is handed the panel of its club. */
export default function TournamentRoute(): ReactNode {
  return <TournamentPage ClubPanel={ClubPanel} />;
}
