import { crc32 } from 'node:zlib';
import type { Change, DocumentStore } from '@gaigel/store';
import { bucketOf } from './buckets';
import { KEY_SEPARATOR, type Traits } from './dimensions';
import { ACTIVE_PLAYERS, type ActivityDocument, playerField, shardOf } from './documents';
import type { HandFacts, Population } from './facts';
import { addToChecksum } from './played-days';
import { codeOf, rulesOf } from './rules-code';

const SHARDED_UNITS = ['month', 'day'] as const;

/**
 * Records who played when. It stores counts rather than sets, so that one span of time can be subtracted from
 * another.
 */
export function countActivity(hand: HandFacts): Change[] {
  const { population, preset, options, trumps, opening } = hand;
  const time = Date.parse(hand.endedAt);
  const increment = (name: string, amounts: Record<string, number>): Change => ({
    kind: 'increment',
    collection: ACTIVE_PLAYERS,
    id: `${population}/${name}`,
    amounts,
  });

  const [month, day, quarter] = [bucketOf('month', time), bucketOf('day', time), bucketOf('quarter', time)];
  const code = codeOf({ ...options, preset });
  const table = [code, trumps, opening].join(KEY_SEPARATOR);
  const paths = [
    `tables.${table}`,
    ...hand.seats.flatMap(({ playerId, position }) =>
      playerId === null ? [] : `seats.${playerField(playerId)}.${table}${KEY_SEPARATOR}${position}`,
    ),
  ];
  const checksum = paths.reduce((sum, path) => sum + checksumOf(quarter, path), 0);
  return [
    increment(quarter, Object.fromEntries(paths.map((path) => [path, 1]))),
    increment(`${month}/0`, { hands: 1 }),
    increment(`${day}/0`, { hands: 1, [`tablesByRules.${code}`]: 1 }),
    ...hand.playerIds.flatMap((playerId) => {
      const [shard, field] = [shardOf(playerId), playerField(playerId)];
      return [
        increment(`${month}/${shard}`, { [`tally.${field}`]: 1 }),
        increment(`${day}/${shard}`, { [`tally.${field}`]: 1, [`seatsByRules.${field}.${code}`]: 1 }),
      ];
    }),
    addToChecksum(population, time, checksum),
  ];
}

/** What a key of an activity document says: the rules, and in a quarter the cards and a seat's position. */
export function traitsInActivityKey(key: string): Traits {
  const [code, trumps, opening, position] = key.split(KEY_SEPARATOR);
  return { ...rulesOf(code!), trumps, opening, position };
}

/** Takes a player out of the quarters that begin at these times, and out of their days and months. */
export async function forgetActivity(
  store: DocumentStore,
  playerId: string,
  population: Population,
  times: number[],
): Promise<Change[]> {
  const field = playerField(playerId);
  const names = times.flatMap((time) => [
    bucketOf('quarter', time),
    ...SHARDED_UNITS.map((unit) => `${bucketOf(unit, time)}/${shardOf(playerId)}`),
  ]);
  const ids = [...new Set(names)].map((name) => `${population}/${name}`);
  return (await store.find(ACTIVE_PLAYERS, { where: { _id: { in: ids } } })).flatMap((document) => {
    const quarter = document._id.slice(population.length + 1);
    const checksums = Object.entries(document.seats?.[field] ?? {}).map(([key, hands]) => {
      const checksum = hands * checksumOf(quarter, `seats.${field}.${key}`);
      return addToChecksum(population, Date.parse(`${quarter}Z`), -checksum);
    });
    return [without(field, document), ...checksums];
  });
}

function without(field: string, { _id, ...counts }: ActivityDocument): Change {
  for (const name of ['tally', 'seatsByRules', 'seats'] as const) {
    Reflect.deleteProperty(counts[name] ?? {}, field);
    if (Object.keys(counts[name] ?? {}).length === 0) Reflect.deleteProperty(counts, name);
  }
  return Object.keys(counts).length > 0
    ? { kind: 'put', collection: ACTIVE_PLAYERS, document: { _id, ...counts } }
    : { kind: 'remove', collection: ACTIVE_PLAYERS, where: { _id } };
}

/** The checksum is positive, and small enough for a day's sum to stay exact. */
function checksumOf(quarter: string, path: string): number {
  return 1 + (crc32(`${quarter} ${path}`) >>> 8);
}
