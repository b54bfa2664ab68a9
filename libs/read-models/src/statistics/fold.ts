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
  PLAYER_SUMMARY,
  SERVER_SUMMARY,
  totalsOf,
} from './documents';
import {
  creditedToPlayer,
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

/** By tally and counter. A hand has hundreds of them, and a string that is built anew is slow as a key. */
const PATHS = new Map<string, Map<string, string>>();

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
  const split = splitterOf(hand, playerId === null ? seats : seats.map(creditedToPlayer));
  seats.forEach(({ points }) => checkedWord(String(points)));
  const summary = (playerId === null ? SERVER_SUMMARY : PLAYER_SUMMARY).flatMap((grouping) =>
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
  return playerIds.flatMap((playerId) => {
    const [shard, amounts] = [shardOf(playerId), { [`tally.${playerField(playerId)}`]: 1 }];
    return Object.values(PERIOD_KEY_LENGTH).map((length): Change => {
      const id = `${population}/${sortKey.slice(0, length)}/${shard}`;
      return { kind: 'increment', collection: ACTIVE_PLAYERS, id, amounts };
    });
  });
}

function countDeck({ population }: HandFacts, { events }: FinishedHand): Change[] {
  if (population === 'private' || population === 'imported') return [];
  const { deck } = events.map(({ event }) => event).find((event) => event.type === 'CardsDealt')!;
  return [increment(SERVER_STATS, `${population}/shuffle`, [['tally', shuffleTallyOf(deck)]])];
}

function increment(collection: AnyCollection, id: string, tallies: [path: string, Tally][]): Change {
  const amounts: Record<string, number> = {};
  for (const [path, tally] of tallies) {
    const paths = PATHS.get(path) ?? PATHS.set(path, new Map()).get(path)!;
    for (const counter in tally) {
      if (!paths.has(counter)) paths.set(counter, `${path}.${counter}`);
      amounts[paths.get(counter)!] = tally[counter]!;
    }
  }
  return { kind: 'increment', collection, id, amounts };
}

/** A malformed event must park its own table here, not fail the batch of every table in the store. */
function checkedWord(word: string): string {
  if (!/^[A-Za-z\d]\w*$/.test(word)) throw new TypeError('A value cannot be the name of a field.');
  return word;
}
