import type { AnyCollection, Change } from '@gaigel/store';
import type { FinishedHand } from '../finished-hand';
import type { ReadModel } from '../read-model';
import { PERIOD_KEY_LENGTH, splitterOf } from './dimensions';
import {
  ACTIVE_PLAYERS,
  HAND_FACTS,
  MATCH_FACTS,
  PLAYER_ROWS,
  PLAYER_STATS,
  playerField,
  SERVER_ROWS,
  SERVER_STATS,
  shardOf,
  SUMMARISED,
  totalsOf,
} from './documents';
import {
  type Facts,
  type HandFacts,
  handFactsOf,
  matchFactsOf,
  type Participant,
  type SeatFacts,
} from './facts';
import { forgetPlayer } from './forget';
import { shuffleTallyOf } from './shuffle-audit';
import { matchTallyOf, type Tally } from './tally';

export const statisticsModel: ReadModel = {
  collections: [HAND_FACTS, MATCH_FACTS, PLAYER_STATS, SERVER_STATS, ACTIVE_PLAYERS],

  fold(finished) {
    const hand = handFactsOf(finished);
    return [
      { kind: 'insert', collection: HAND_FACTS, document: hand },
      ...subjectsOf(hand).flatMap(([playerId, seats]) => countHand(hand, playerId, seats)),
      ...countActivePlayers(hand),
      ...countDeck(hand, finished),
    ];
  },

  foldMatch(finished) {
    const match = matchFactsOf(finished);
    return [
      { kind: 'put', collection: MATCH_FACTS, document: match },
      ...subjectsOf(match).map(([playerId, seats]) => {
        const { collection, prefix } = totalsOf(playerId, match.population);
        return increment(collection, `${prefix}summary`, [['matches', matchTallyOf(match, seats)]]);
      }),
    ];
  },

  forget: forgetPlayer,
};

/** Each player with their seat and, as null, the server with all of them. */
function subjectsOf<Seat extends Participant>({ seats, population }: Facts<Seat>): [string | null, Seat[]][] {
  const players = seats.flatMap((seat): [string, Seat[]][] =>
    seat.playerId === null ? [] : [[seat.playerId, [seat]]],
  );
  return population === 'private' ? players : [...players, [null, seats]];
}

function countHand(hand: HandFacts, playerId: string | null, seats: SeatFacts[]): Change[] {
  const { collection, prefix } = totalsOf(playerId, hand.population);
  const split = splitterOf(hand, seats);
  seats.forEach(({ points }) => checkedWord(String(points)));
  const summary = SUMMARISED.flatMap((grouping) =>
    split(grouping).map(([key, tally]): [string, Tally] => [`${grouping}.${checkedWord(key)}`, tally]),
  );
  const rows = (playerId === null ? SERVER_ROWS : PLAYER_ROWS).flatMap((grouping) =>
    split(grouping).map(([key, tally]) =>
      increment(collection, `${prefix}${grouping}/${key}`, [['tally', tally]]),
    ),
  );
  return [increment(collection, `${prefix}summary`, summary), ...rows];
}

function countActivePlayers({ population, playerIds, sortKey }: HandFacts): Change[] {
  if (population === 'private') return [];
  return playerIds.flatMap((playerId) =>
    Object.values(PERIOD_KEY_LENGTH).map((length) =>
      increment(ACTIVE_PLAYERS, `${population}/${sortKey.slice(0, length)}/${shardOf(playerId)}`, [
        ['tally', { [playerField(playerId)]: 1 }],
      ]),
    ),
  );
}

function countDeck({ population }: HandFacts, { events }: FinishedHand): Change[] {
  if (population === 'private' || population === 'imported') return [];
  const { deck } = events.map(({ event }) => event).find((event) => event.type === 'CardsDealt')!;
  deck.forEach(checkedWord);
  return [increment(SERVER_STATS, `${population}/shuffle`, [['tally', shuffleTallyOf(deck)]])];
}

function increment(collection: AnyCollection, id: string, tallies: [path: string, Tally][]): Change {
  const amounts: Record<string, number> = {};
  for (const [path, tally] of tallies) {
    for (const counter in tally) amounts[`${path}.${counter}`] = tally[counter]!;
  }
  return { kind: 'increment', collection, id, amounts };
}

/** A malformed event must park its own table here, not fail the batch of every table in the store. */
function checkedWord(word: string): string {
  if (!/^[A-Za-z\d]+$/.test(word)) throw new TypeError('A value cannot be the name of a field.');
  return word;
}
