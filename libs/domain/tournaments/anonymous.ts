import type { PublicTournament } from './tournament';

/** Stands where an erased player's id stood. No player has it. */
export const ERASED_PLAYER = 'erased';

/** Entries, scores and places stay. */
export function withoutPlayers(
  tournament: PublicTournament,
  isErased: (playerId: string) => boolean,
): PublicTournament {
  const masked = (playerId: string): string => (isErased(playerId) ? ERASED_PLAYER : playerId);
  return {
    ...tournament,
    organiserId: masked(tournament.organiserId),
    entrants: tournament.entrants.map((entrant) => ({ ...entrant, playerId: masked(entrant.playerId) })),
    rounds: tournament.rounds.map((round) => ({
      ...round,
      leftIds: round.leftIds.map(masked),
      tables: round.tables.map((table) => ({
        ...table,
        sides: table.sides.map(({ entry, playerIds }) => ({ entry, playerIds: playerIds.map(masked) })),
      })),
    })),
  };
}
