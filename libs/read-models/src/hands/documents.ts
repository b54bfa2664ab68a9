import type { Collection } from '@gaigel/store';
import type { ArchivedHand, TimedEvent } from '../finished-hand';

export interface HandDocument extends Omit<ArchivedHand, 'id'> {
  _id: string;
  playerIds: string[];
  sortKey: string;
}

export const HANDS: Collection<HandDocument> = {
  name: 'hands',
  scope: 'public',
  indexes: [
    { fields: ['visibility', 'sortKey'] },
    { fields: ['matchId', 'sortKey'] },
    { fields: ['playerIds', 'sortKey'], arrayField: 'playerIds' },
    { fields: ['playerIds', 'visibility', 'sortKey'], arrayField: 'playerIds' },
  ],
};

/** Under the hand's id. Kept apart, so that a list of hands does not load them. */
export const HAND_EVENTS: Collection<{ _id: string; events: TimedEvent[] }> = {
  name: 'hand_events',
  scope: 'public',
  indexes: [],
};
