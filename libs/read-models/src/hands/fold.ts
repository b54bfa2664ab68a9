import type { ReadModel } from '../read-model';
import { sortKeyOf } from './cursor';
import { HAND_EVENTS, type HandDocument, HANDS } from './documents';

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
};
