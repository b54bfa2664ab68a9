import type { Amounts, AnyCollection, Change } from '@gaigel/store';
import type { FinishedHand } from '../common/finished-hand';
import type { ReadModel } from '../common/read-model';
import { countActivity } from './activity-fold';
import { bucketOf, UNITS } from './buckets';
import { COMPANION_METRICS, companionsOf, RELATIONS } from './companions';
import { keyOf, splitterOf } from './dimensions';
import {
  ACTIVE_PLAYERS,
  CARD_TRAITS,
  HAND_FACTS,
  MATCH_FACTS,
  PLAYER_STATS,
  SERVER_STATS,
  SUMMARY_FIELDS,
  totalsOf,
  ZONE_ACTIVITY,
} from './documents';
import {
  type Facts,
  type HandFacts,
  handFactsOf,
  type MatchFacts,
  matchFactsOf,
  type SeatFacts,
} from './facts';
import { forgetPlayer } from './forget';
import { addToChecksum } from './played-days';
import { addPointsBins } from './points-bins';
import { codeOf } from './rules-code';
import { shuffleTallyOf } from './shuffle-audit';
import { storedTallyOf } from './stand-ins';
import { matchTallyOf, type Tally } from './tally';
import { addToTimeline } from './timeline';
import { countInZones } from './zone-fold';

export const statisticsModel: ReadModel = {
  collections: [HAND_FACTS, MATCH_FACTS, PLAYER_STATS, SERVER_STATS, ACTIVE_PLAYERS, ZONE_ACTIVITY],

  fold(finished) {
    const hand = handFactsOf(finished);
    hand.seats.forEach(({ points }) => checkedWord(String(points)));
    return [
      { kind: 'insert', collection: HAND_FACTS, document: hand },
      ...hand.seats.flatMap((seat) => (seat.playerId === null ? [] : countForPlayer(hand, seat))),
      ...(hand.population === 'private' ? [] : [...countForServer(hand), ...countActivity(hand)]),
      ...countDeck(hand, finished),
    ];
  },

  foldMatch(finished) {
    const match = matchFactsOf(finished);
    return [
      { kind: 'put', collection: MATCH_FACTS, document: match },
      ...match.seats.flatMap((seat) => {
        if (seat.playerId === null) return [];
        const id = `${totalsOf(seat.playerId, match.population).prefix}summary`;
        return increment(PLAYER_STATS, id, { matches: matchTallyOf(match, [seat]) });
      }),
      ...(match.population === 'private' ? [] : countMatchForServer(match)),
    ];
  },

  completeBatch: countInZones,
  forget: forgetPlayer,
};

function countForPlayer(hand: HandFacts, seat: SeatFacts): Change[] {
  const { prefix } = totalsOf(seat.playerId, hand.population);
  const tally = storedTallyOf(hand, [seat], 'player');
  const { seats, seatsWithFourCards, ...small } = storedTallyOf(hand, [seat], 'player', COMPANION_METRICS);
  const withCompanion = { tally: small };
  return [
    increment(
      PLAYER_STATS,
      `${prefix}summary`,
      summaryOf(hand, [seat], () => tally),
    ),
    addToTimeline(seat.playerId, hand.population, Date.parse(hand.endedAt), tally),
    ...RELATIONS.flatMap((relation) =>
      companionsOf(hand, seat, relation).map((otherId) =>
        increment(PLAYER_STATS, `${prefix}${relation}/${otherId}`, withCompanion),
      ),
    ),
  ];
}

function countForServer(hand: HandFacts): Change[] {
  const { population, seats, trumps, opening } = hand;
  const tallies = new Map<string, Tally>();
  const tallyFor = (some: SeatFacts[]): Tally => {
    const key = some.map(({ position }) => position).join();
    if (!tallies.has(key)) tallies.set(key, addPointsBins(storedTallyOf(hand, some, 'server'), some));
    return tallies.get(key)!;
  };
  const whole = tallyFor(seats);
  const cards = checkedWord(keyOf({ trumps, opening }, CARD_TRAITS));
  const byRules: Amounts = { tally: whole, cards: { [cards]: whole } };
  for (const seat of seats) byRules[checkedWord(`position${seat.position}`)] = { [cards]: tallyFor([seat]) };
  return [
    increment(SERVER_STATS, `${population}/summary`, summaryOf(hand, seats, tallyFor)),
    addToTimeline(null, population, Date.parse(hand.endedAt), whole),
    ...countInBuckets(hand, { tally: whole }, byRules),
  ];
}

function countMatchForServer(match: MatchFacts): Change[] {
  const amounts = { matches: matchTallyOf(match, match.seats) };
  return [
    increment(SERVER_STATS, `${match.population}/summary`, amounts),
    ...countInBuckets(match, amounts, amounts),
    addToChecksum(match.population, Date.parse(match.endedAt), 1),
  ];
}

function countInBuckets(
  { population, endedAt, preset, options }: Facts,
  amounts: Amounts,
  byRules: Amounts,
): Change[] {
  const buckets = UNITS.map((unit) => `${unit}/${bucketOf(unit, Date.parse(endedAt))}`);
  const code = codeOf({ ...options, preset });
  return [
    ...buckets.map((bucket) => increment(SERVER_STATS, `${population}/${bucket}`, amounts)),
    ...['all', ...buckets].map((bucket) =>
      increment(SERVER_STATS, `${population}/rules/${bucket}/${code}`, byRules),
    ),
  ];
}

function summaryOf(hand: HandFacts, seats: SeatFacts[], tallyFor: (some: SeatFacts[]) => Tally): Amounts {
  const split = splitterOf(hand, seats);
  const amounts: Amounts = {};
  for (const [field, traits] of Object.entries(SUMMARY_FIELDS)) {
    const tallies: Amounts = (amounts[field] = {});
    for (const [key, some] of split(traits)) tallies[checkedWord(key)] = tallyFor(some);
  }
  return amounts;
}

function countDeck({ population }: HandFacts, { events }: FinishedHand): Change[] {
  if (population === 'private' || population === 'imported') return [];
  const { deck } = events.map(({ event }) => event).find((event) => event.type === 'CardsDealt')!;
  return [increment(SERVER_STATS, `${population}/shuffle`, { tally: shuffleTallyOf(deck) })];
}

function increment(collection: AnyCollection, id: string, amounts: Amounts): Change {
  return { kind: 'increment', collection, id, amounts };
}

/** A malformed event must park its own table here, not fail the batch of every table in the store. */
function checkedWord(word: string): string {
  if (!/^[A-Za-z\d]\w*$/.test(word))
    throw new TypeError('An event holds a value that is not a valid field name.');
  return word;
}
