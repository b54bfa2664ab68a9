import type { TournamentSeat } from '@gaigel/client';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { defineTexts, useTexts } from '../../shared/language/texts';
import styles from './seat-notice.module.css';

const TEXTS = defineTexts({
  en: {
    missedRound: 'You made no move in your tournament’s round. Check in again to be drawn.',
    organiser: 'The organiser of your tournament has checked you out.',
    mustAgree: 'Your tournament’s settings have changed. The next round waits for you to agree.',
    open: 'To the tournament',
  },
  de: {
    missedRound: 'Du hast in der Turnierrunde keinen Zug gemacht. Check wieder ein, um ausgelost zu werden.',
    organiser: 'Die Turnierleitung hat dich ausgecheckt.',
    mustAgree:
      'Die Einstellungen deines Turniers haben sich geändert. Die nächste Runde wartet auf deine Zustimmung.',
    open: 'Zum Turnier',
  },
});

function obstacleIn({
  myEntrant,
  acceptsEntries,
}: TournamentSeat): 'missedRound' | 'organiser' | 'mustAgree' | null {
  if (myEntrant?.status === 'checkedIn') return myEntrant.mustAgree ? 'mustAgree' : null;
  const cause = myEntrant?.checkOutCause ?? null;
  return acceptsEntries && cause !== 'self' ? cause : null;
}

/** Tells a player who is elsewhere in the app what keeps them from their next table. */
export function SeatNotice({ seat }: { seat: TournamentSeat }): ReactNode {
  const texts = useTexts(TEXTS);
  const [path] = useLocation();
  const page = `/tournament/${seat.id}`;
  const obstacle = obstacleIn(seat);
  if (obstacle === null || path.startsWith(page) || path.startsWith('/table/')) return null;
  return (
    <p className={`screen-only ${styles.notice}`} role="status">
      {texts[obstacle]} <Link href={page}>{texts.open}</Link>
    </p>
  );
}
