import type { AccessLog } from '@gaigel/accounts';
import type { Closers } from '@gaigel/deployment';
import {
  scheduleTournamentDuties,
  TableLiaison,
  TournamentCommands,
  type TournamentParts,
  TournamentReader,
} from '@gaigel/live';

export interface TournamentServices {
  tournamentCommands: TournamentCommands;
  tournamentReader: TournamentReader;
}

export function openTournaments(
  parts: Omit<TournamentParts, 'house'>,
  accessLog: AccessLog,
  closers: Closers,
): TournamentServices {
  const { node } = parts;
  const isGone = (playerId: string): boolean => accessLog.of(playerId).status !== 'active';
  const duties = closers.stopLater(scheduleTournamentDuties({ ...parts, house: { isGone } }));
  closers.stopLater({ stop: accessLog.onChange((playerId) => isGone(playerId) && duties.scheduleAll()) });
  closers.stopLater(new TableLiaison(node));
  return { tournamentCommands: new TournamentCommands(node), tournamentReader: new TournamentReader(node) };
}
