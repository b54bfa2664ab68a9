import type { Change } from '@gaigel/store';
import { anonymised } from '../anonymous';
import type { ReadModel } from '../read-model';
import { sortKeyOf } from './cursor';
import { HAND_EVENTS, type HandDocument, HANDS } from './documents';

const HANDS_PER_REWRITE = 500;

export const handsModel: ReadModel = {
  collections: [HANDS, HAND_EVENTS],

  fold({ hand, events }) {
    const { id, ...fields } = hand;
    const playerIds = hand.occupants.flatMap((occupant) =>
      occupant.kind === 'player' ? [occupant.playerId] : [],
    );
    const summary: HandDocument = { _id: id, ...fields, playerIds, sortKey: sortKeyOf(hand) };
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
      const document: HandDocument = {
        ...hand,
        occupants: anonymised(hand.occupants, (id) => id === playerId),
        playerIds: hand.playerIds.filter((id) => id !== playerId),
      };
      return { kind: 'put', collection: HANDS, document };
    });
  },
};
