import type { Change } from '@gaigel/store';
import {
  accountOf,
  ERASED_PLAYER,
  isListed,
  type PublicTournament,
  sharesPlace,
  standingsOf,
  withoutPlayers,
} from '@gaigel/tournaments';
import { sortKeyOf } from '../hands/cursor';
import type { ReadModel } from '../common/read-model';
import { toTournament, type TournamentDocument, TOURNAMENTS } from './documents';

const TOURNAMENTS_PER_REWRITE = 20;

/** This replaces the whole document, since a score can be corrected after the end. */
function put(tournament: PublicTournament): Change {
  const { id, ...fields } = tournament;
  const { outcome, at } = tournament.ending!;
  const named = (ids: string[]): string[] => [...new Set(ids)].filter((each) => each !== ERASED_PLAYER);
  const ranking = standingsOf(tournament);
  const standings = ranking.map(({ entry, place, score, players }) => ({
    ...{ entry, place, score },
    playerIds: named(players.flatMap((entrant) => accountOf(entrant) ?? [])),
  }));
  const placed = ranking.flatMap((standing) =>
    standing.players.filter(
      (entrant) => outcome === 'finished' && sharesPlace(tournament, standing, entrant),
    ),
  );
  const placedIds = named(placed.flatMap((entrant) => accountOf(entrant) ?? []));
  const isPrivate =
    tournament.clubId !== null || (tournament.settings.cards === 'real' && !isListed(tournament));
  const document: TournamentDocument = {
    _id: id,
    ...fields,
    standings,
    listed: outcome === 'finished' && isListed(tournament),
    playerIds: named([tournament.organiserId, ...standings.flatMap(({ playerIds }) => playerIds)]),
    placedIds: isPrivate ? [] : placedIds,
    privatelyPlacedIds: isPrivate ? placedIds : [],
    sortKey: sortKeyOf({ id, endedAt: new Date(at).toISOString(), handNumber: 0 }),
  };
  return { kind: 'put', collection: TOURNAMENTS, document };
}

export const tournamentsModel: ReadModel = {
  collections: [TOURNAMENTS],

  foldTournament: (tournament) => [put(tournament)],

  async forget(store, playerId) {
    const where = { playerIds: { contains: playerId } };
    const found = await store.find(TOURNAMENTS, { where, limit: TOURNAMENTS_PER_REWRITE });
    return found.map((document) => put(withoutPlayers(toTournament(document), (id) => id === playerId)));
  },
};
