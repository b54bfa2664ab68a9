import type { Change } from '@gaigel/store';
import { anonymised } from '../common/finished-hand';
import type { ReadModel } from '../common/read-model';
import { arrivalOf } from '../hands/arrival';
import { sortKeyOf } from '../hands/cursor';
import { MATCH_EVENTS, type MatchDocument, MATCHES } from './documents';

const MATCHES_PER_REWRITE = 500;

export const matchesModel: ReadModel = {
  collections: [MATCHES, MATCH_EVENTS],

  foldMatch({ match, events }, place) {
    const { id, ...fields } = match;
    const summary: MatchDocument = {
      _id: id,
      ...fields,
      visibility: match.settings.visibility,
      playerIds: match.occupants.flatMap((occupant) =>
        occupant.kind === 'player' ? [occupant.playerId] : [],
      ),
      sortKey: sortKeyOf({ ...match, handNumber: 0 }),
      arrival: arrivalOf(place),
    };
    const replay = { _id: id, events };
    // This uses `put`, because nothing has checked that the id is new, and a conflict would hold up every table.
    return [
      { kind: 'put', collection: MATCHES, document: summary },
      { kind: 'put', collection: MATCH_EVENTS, document: replay },
    ];
  },

  async forget(store, playerId) {
    const where = { playerIds: { contains: playerId } };
    return (await store.find(MATCHES, { where, limit: MATCHES_PER_REWRITE })).map((match): Change => {
      const document: MatchDocument = {
        ...match,
        occupants: anonymised(match.occupants, (id) => id === playerId),
        playerIds: match.playerIds.filter((id) => id !== playerId),
      };
      return { kind: 'put', collection: MATCHES, document };
    });
  },
};
