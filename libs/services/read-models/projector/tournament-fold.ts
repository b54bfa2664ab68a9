import type { Commit } from '@gaigel/event-log';
import { playerStream } from '@gaigel/players';
import type { Change } from '@gaigel/store';
import {
  evolveTournament,
  publicPartOf,
  type Tournament,
  type TournamentEvent,
  tournamentIdOf,
  withoutPlayers,
} from '@gaigel/tournaments';
import { MODELS } from './models';

/** Returns the tournament after the commit, or undefined for a stream of another kind and for one that is parked. */
export function tournamentAfter(
  { stream, parentCommitId, events, at }: Commit,
  before: Tournament | undefined,
): Tournament | undefined {
  const id = tournamentIdOf(stream);
  if (id === null || (parentCommitId !== null && !before)) return undefined;
  return evolveTournament(id, before ?? null, events as TournamentEvent[], Date.parse(at));
}

export function foldEndedTournament(tournament: Tournament, isErased: (stream: string) => boolean): Change[] {
  const shown = withoutPlayers(publicPartOf(tournament), (playerId) => isErased(playerStream(playerId)));
  return MODELS.flatMap((model) => model.foldTournament?.(shown) ?? []);
}
