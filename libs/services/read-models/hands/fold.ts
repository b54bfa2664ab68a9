import type { Change } from '@gaigel/store';
import { anonymised } from '../common/finished-hand';
import type { ReadModel } from '../common/read-model';
import { arrivalOf } from './arrival';
import { sortKeyOf } from './cursor';
import { HAND_EVENTS, type HandDocument, HANDS } from './documents';
import { playerKeysOf, playFactsOf, termsOfHand } from './search-keys';

const HANDS_PER_REWRITE = 500;

export const handsModel: ReadModel = {
  collections: [HANDS, HAND_EVENTS],

  fold(finished, place) {
    const { hand, events } = finished;
    const { id, ...fields } = hand;
    const facts = playFactsOf(finished);
    const summary: HandDocument = {
      _id: id,
      ...fields,
      ...facts,
      ...playerKeysOf(hand),
      terms: termsOfHand(hand, facts),
      sortKey: sortKeyOf(hand),
      arrival: arrivalOf(place),
    };
    const replay = { _id: id, events };
    return [
      { kind: 'insert', collection: HANDS, document: summary },
      { kind: 'insert', collection: HAND_EVENTS, document: replay },
    ];
  },

  // The events name seats, never players, so they stay as they are.
  async forget(store, playerId) {
    const where = { playerIds: { contains: playerId } };
    return (await store.find(HANDS, { where, limit: HANDS_PER_REWRITE })).map((hand): Change => {
      const occupants = anonymised(hand.occupants, (id) => id === playerId);
      const document: HandDocument = { ...hand, occupants, ...playerKeysOf({ ...hand, occupants }) };
      return { kind: 'put', collection: HANDS, document };
    });
  },
};
