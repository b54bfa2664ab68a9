import { seatedPlayerIds, type Table, type TableOrder } from '@gaigel/table';
import { sumsScores } from '../settings';
import { isPaused, type Tournament } from '../tournament';
import { sidesWithAPlayer, tableAt } from './reports';

/**
 * Whether a side has won by default. Where only the winner counts, nobody need play on against the bots that
 * took over.
 */
function isWalkover({ settings, rounds }: Tournament, table: Table): boolean {
  const round = rounds[table.tournament!.round - 1]!;
  const { sides } = round.tables[table.tournament!.table - 1]!;
  const onlyWinnerCounts = !sumsScores(settings) || round.deciding;
  return (
    onlyWinnerCounts && sides.every(({ entry }) => entry !== null) && sidesWithAPlayer(table.seats).length < 2
  );
}

/** Returns the next order that brings a table into line with its tournament, or null if it needs none. */
export function nextOrder(tournament: Tournament, table: Table): TableOrder | null {
  const drawn = tableAt(tournament, table.tournament!);
  if (!drawn || table.phase === 'ended') return null;
  if (drawn.calledOff || tournament.ending || isWalkover(tournament, table)) return { type: 'callOff' };
  const { leftIds } = tournament.rounds[table.tournament!.round - 1]!;
  const playerId = seatedPlayerIds(table).find((id) => leftIds.includes(id));
  if (playerId !== undefined) return { type: 'unseat', playerId };
  const { pauseChanges } = tournament;
  // The count keeps a node that lags behind the tournament from undoing a later order.
  const isBehind = pauseChanges > table.pauseChanges && isPaused(tournament) !== table.paused;
  return isBehind ? { type: 'pause', pauseChanges } : null;
}
