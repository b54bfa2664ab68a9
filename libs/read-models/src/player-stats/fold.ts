import { sideOf } from '@gaigel/rules';
import type { Change } from '@gaigel/store';
import type { FinishedHand } from '../finished-hand';
import type { ReadModel } from '../read-model';
import { COUNTERS, PLAYER_STATS, type PlayerStatistics } from './documents';

export const playerStatsModel: ReadModel = {
  collections: [PLAYER_STATS],

  fold(finished) {
    const { occupants, visibility, imported } = finished.hand;
    if (imported) return [];
    return occupants.flatMap((occupant, seat): Change[] => {
      if (occupant.kind !== 'player') return [];
      const counts = countFor(seat, finished);
      const amounts = Object.fromEntries(
        COUNTERS.map((counter) => [`${visibility}.${counter}`, counts[counter]]),
      );
      return [{ kind: 'increment', collection: PLAYER_STATS, id: occupant.playerId, amounts }];
    });
  },

  async forget(store, playerId) {
    const isStored = (await store.get(PLAYER_STATS, playerId)) !== null;
    return isStored ? [{ kind: 'remove', collection: PLAYER_STATS, where: { _id: playerId } }] : [];
  },
};

/** The outcome goes to whoever was dealt the cards; a move counts only if they made it themselves. */
function countFor(seat: number, { hand, events }: FinishedHand): PlayerStatistics {
  const side = sideOf(seat, hand.options.players);
  const won = hand.result.ranking[0] === side;
  const own = events
    .map(({ event }) => event)
    .filter((event) => 'seat' in event && event.seat === seat && !event.standIn);
  const melds = own.filter((event) => event.type === 'PairMelded');
  const forties = melds.filter(({ suit }) => suit === hand.trumps).length;
  const calls = own.filter((event) => event.type === 'AusCalled');
  return {
    hands: 1,
    wins: Number(won),
    points: hand.points[side]!,
    melds: melds.length,
    twenties: melds.length - forties,
    forties,
    robs: own.filter((event) => event.type === 'TrumpRobbed' && !event.automatic).length,
    ausCalls: calls.length,
    falseAusCalls: calls.filter(({ upheld }) => !upheld).length,
    gigackelGiven: Number(hand.gigackel && won),
    gigackelTaken: Number(hand.gigackel && !won),
  };
}
