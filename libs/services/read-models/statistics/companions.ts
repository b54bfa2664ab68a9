import type { HandFacts, SeatFacts } from './facts';
import type { MetricName } from './metrics';

export const RELATIONS = ['partner', 'opponent'] as const;
export type Relation = (typeof RELATIONS)[number];

/** Only these metrics are counted for partners and opponents, because each pair of players has totals of its own. */
export const COMPANION_METRICS: MetricName[] = ['winRate', 'points'];

export function isRelation(name: string | undefined): name is Relation {
  return RELATIONS.some((relation) => relation === name);
}

/** The ids of a seat's partners or opponents who have an account. */
export function companionsOf(hand: HandFacts, seat: SeatFacts, relation: Relation): string[] {
  return hand.seats.flatMap(({ playerId, side }) =>
    playerId !== null && playerId !== seat.playerId && (side === seat.side) === (relation === 'partner')
      ? [playerId]
      : [],
  );
}
