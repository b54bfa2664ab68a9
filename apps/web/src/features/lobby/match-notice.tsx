import type { MyTable } from '@gaigel/client';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { defineTexts, useTexts } from '../../shared/language/texts';
import { useMe } from '../../shared/session/session';
import { useAwaitedIds, useRedirectOnStart } from './awaited-starts';
import styles from './match-notice.module.css';
import { useFollowingOwnTables, useOwnTables } from './own-tables';

const TEXTS = defineTexts({
  en: { running: 'Your match goes on.', myTurn: 'Your table waits for you.', open: 'Back to the table' },
  de: { running: 'Deine Partie läuft.', myTurn: 'Dein Tisch wartet auf dich.', open: 'Zurück zum Tisch' },
});

/** Tells whether a running match needs the player. A match against bots without a clock can wait. */
function isMissedAt({ mySeat, isMyTurn, summary: { phase, settings, occupants } }: MyTable): boolean {
  if (mySeat === null || phase !== 'running') return false;
  const hasOtherPlayers = occupants.some((occupant, seat) => seat !== mySeat && occupant?.playerId);
  return settings.clockSeconds !== null || (isMyTurn && hasOtherPlayers);
}

function Notice({ playerId, isShown }: { playerId: string; isShown: boolean }): ReactNode {
  const texts = useTexts(TEXTS);
  useFollowingOwnTables(playerId);
  const tables = useOwnTables().data;
  useRedirectOnStart(tables, playerId);
  const missed = tables?.filter(isMissedAt) ?? [];
  const table = missed.find(({ isMyTurn }) => isMyTurn) ?? missed[0];
  if (!table || !isShown) return null;
  return (
    <p className={`screen-only ${styles.notice}`} role="status">
      {table.isMyTurn ? texts.myTurn : texts.running}{' '}
      <Link href={`/table/${table.summary.id}`}>{texts.open}</Link>
    </p>
  );
}

/** Leads a player who is elsewhere in the app to a match that starts or goes on without them. */
export function MatchNotice(): ReactNode {
  const me = useMe();
  const [path] = useLocation();
  const awaitsOtherTable = useAwaitedIds().some((id) => path !== `/table/${id}`);
  const isAtTable = path.startsWith('/table/');
  // The list of the player's tables changes with every turn, so it is not followed at a table unless another table is
  // awaited.
  if (!me || path.endsWith('/projector') || (isAtTable && !awaitsOtherTable)) return null;
  // A tournament's page leads to the table itself, so the notice is hidden there.
  return <Notice key={me.id} playerId={me.id} isShown={!isAtTable && !path.startsWith('/tournament/')} />;
}
