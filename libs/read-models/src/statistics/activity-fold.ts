import { createHash } from 'node:crypto';
import type { Change, DocumentStore } from '@gaigel/store';
import { bucketOf } from './buckets';
import { KEY_SEPARATOR, type Traits, traitsInKey } from './dimensions';
import { ACTIVE_PLAYERS, type ActivityDocument, CARD_TRAITS, playerField, shardOf } from './documents';
import type { HandFacts, Population } from './facts';
import { addToChecksum } from './played-days';
import { codeOf, rulesOf } from './rules-code';

const SHARDED_UNITS = ['month', 'day'] as const;

/** Who played when. Counts rather than sets, so that one stretch of time can be subtracted from another. */
export function countActivity(hand: HandFacts): Change[] {
  const { population, preset, options, trumps, opening } = hand;
  const time = Date.parse(hand.endedAt);
  const increment = (name: string, amounts: Record<string, number>): Change => ({
    kind: 'increment',
    collection: ACTIVE_PLAYERS,
    id: `${population}/${name}`,
    amounts,
  });

  const quarter = bucketOf('quarter', time);
  const table = [codeOf({ ...options, preset }), trumps, opening].join(KEY_SEPARATOR);
  const paths = [
    `tables.${table}`,
    ...hand.seats.flatMap(({ playerId, position }) =>
      playerId === null ? [] : `seats.${playerField(playerId)}.${table}${KEY_SEPARATOR}${position}`,
    ),
  ];
  const checksum = paths.reduce((sum, path) => sum + checksumOf(quarter, path), 0);
  return [
    increment(quarter, Object.fromEntries(paths.map((path) => [path, 1]))),
    ...SHARDED_UNITS.map((unit) => bucketOf(unit, time)).flatMap((bucket) => [
      increment(`${bucket}/0`, { hands: 1 }),
      ...hand.playerIds.map((id) =>
        increment(`${bucket}/${shardOf(id)}`, { [`tally.${playerField(id)}`]: 1 }),
      ),
    ]),
    addToChecksum(population, time, checksum),
  ];
}

/** What a key under `tables` or `seats` says. Only a seat's has a position. */
export function traitsInActivityKey(key: string): Traits {
  const end = key.indexOf(KEY_SEPARATOR);
  return { ...rulesOf(key.slice(0, end)), ...traitsInKey(key.slice(end + 1), [...CARD_TRAITS, 'position']) };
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
  for (const name of ['tally', 'seats'] as const) {
    Reflect.deleteProperty(counts[name] ?? {}, field);
    if (Object.keys(counts[name] ?? {}).length === 0) Reflect.deleteProperty(counts, name);
  }
  return Object.keys(counts).length > 0
    ? { kind: 'put', collection: ACTIVE_PLAYERS, document: { _id, ...counts } }
    : { kind: 'remove', collection: ACTIVE_PLAYERS, where: { _id } };
}

/** Positive, and small enough for a day's sum to stay exact. */
function checksumOf(quarter: string, path: string): number {
  return 1 + createHash('sha256').update(`${quarter} ${path}`).digest().readUIntBE(0, 3);
}
