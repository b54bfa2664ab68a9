import { OPTION_NAMES } from '@gaigel/rules';
import type { HandFacts, SeatFacts } from './facts';
import type { MetricName } from './metrics';
import { add, type Tally, tallyOf } from './tally';

/** What insights can be split by. */
export const DIMENSIONS = {
  opening: "The hand's opening, whoever made it; `none` if it ended before the first card.",
  position: 'The place in the order of play: `0` is forehand, and the highest is the dealer.',
  trumps: 'The trump suit.',
  preset: 'The preset that the rules started from.',
  tableSize: 'The number of players.',
  month: 'The month in which the hand ended, in UTC: `2025-03`.',
  day: 'The day on which the hand ended, in UTC: `2025-03-01`.',
} as const;

export type Dimension = keyof typeof DIMENSIONS;
export type Period = 'month' | 'day';
export type Relation = 'partner' | 'opponent';
export type Grouping = Dimension | Relation | 'all' | 'table' | 'rules' | 'points' | 'ownOpening';

/** By the key of the group. */
export type Groups = Map<string, Tally>;

export const POINTS_PER_BIN = 10;
export const PERIOD_KEY_LENGTH: Record<Period, number> = { month: 7, day: 10 };

/** Each pair of players has totals of its own, so they are kept small. */
const COMPANION_METRICS: MetricName[] = ['winRate', 'points'];

const HAND_KEYS = {
  all: () => 'all',
  opening: ({ opening }) => opening,
  trumps: ({ trumps }) => trumps,
  preset: ({ preset }) => preset,
  tableSize: ({ options }) => String(options.players),
  table: ({ preset, options }) => `${preset}_${options.players}`,
  month: ({ sortKey }) => sortKey.slice(0, PERIOD_KEY_LENGTH.month),
  day: ({ sortKey }) => sortKey.slice(0, PERIOD_KEY_LENGTH.day),
  rules: ({ options }) => OPTION_NAMES.map((name) => options[name]).join(),
} satisfies Partial<Record<Grouping, (hand: HandFacts) => string>>;

export function isPeriod(grouping: Grouping): grouping is Period {
  return grouping in PERIOD_KEY_LENGTH;
}

export function isRelation(grouping: string | undefined): grouping is Relation {
  return grouping === 'partner' || grouping === 'opponent';
}

/** What some seats of a hand add to each group. The stored totals and a scan both come from here. */
export function splitterOf(hand: HandFacts, seats: SeatFacts[]): (grouping: Grouping) => [string, Tally][] {
  let whole: Tally | undefined;
  const tallyFor = (some: SeatFacts[]): Tally =>
    some.length === seats.length ? (whole ??= tallyOf(hand, seats)) : tallyOf(hand, some);
  return (grouping) => {
    if (grouping === 'position') return seats.map((seat) => [String(seat.position), tallyFor([seat])]);
    if (grouping === 'points') return [['all', pointBins(seats)]];
    if (grouping === 'ownOpening') {
      const openers = seats.filter(({ deeds }) => deeds.includes('opening'));
      return openers.map((seat) => [hand.opening, tallyOf(hand, [seat], ['openingWinRate'])]);
    }
    if (isRelation(grouping)) return seats.flatMap((seat) => companionsOf(hand, seat, grouping));
    return [[HAND_KEYS[grouping](hand), tallyFor(seats)]];
  };
}

/** Sides, by the lowest score of their bin. */
function pointBins(seats: SeatFacts[]): Tally {
  const bins: Tally = {};
  for (const points of new Map(seats.map((seat) => [seat.side, seat.points])).values()) {
    add(bins, String(points - (points % POINTS_PER_BIN)), 1);
  }
  return bins;
}

function companionsOf(hand: HandFacts, seat: SeatFacts, relation: Relation): [string, Tally][] {
  const { seats, seatsWithFourCards, ...tally } = tallyOf(hand, [seat], COMPANION_METRICS);
  return hand.seats.flatMap(({ playerId, side }): [string, Tally][] =>
    playerId !== null && playerId !== seat.playerId && (side === seat.side) === (relation === 'partner')
      ? [[playerId, tally]]
      : [],
  );
}
