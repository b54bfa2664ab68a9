import type { Change, Collection, DocumentStore } from '@gaigel/store';
import { forgetActivity } from './activity-fold';
import { isRelation } from './companions';
import { HAND_FACTS, MATCH_FACTS, PLAYER_STATS, startingWith } from './documents';
import { type Facts, playerIdsAt, type Population } from './facts';
import { isTimeline, quartersIn } from './timeline';
import { forgetInZones } from './zone-fold';

const DOCUMENTS_PER_REWRITE = 500;
/** One month's timeline may lead to thousands of documents. */
const TIMELINES_PER_REWRITE = 3;

/**
 * Erases a player from the statistics. The server's totals stay, since an anonymous seat counts in them like any
 * other.
 */
export async function forgetPlayer(store: DocumentStore, playerId: string): Promise<Change[]> {
  const facts = await Promise.all([
    anonymiseFacts(store, HAND_FACTS, playerId),
    anonymiseFacts(store, MATCH_FACTS, playerId),
  ]);
  // The hands go first, so that removing an import meanwhile cannot subtract the player a second time.
  return facts.flat().length > 0 ? facts.flat() : removeTotals(store, playerId);
}

async function anonymiseFacts(
  store: DocumentStore,
  collection: Collection<Facts>,
  playerId: string,
): Promise<Change[]> {
  const where = { playerIds: { contains: playerId } };
  return (await store.find(collection, { where, limit: DOCUMENTS_PER_REWRITE })).map((facts) => {
    const seats = facts.seats.map((seat) =>
      seat.playerId === playerId ? { ...seat, playerId: null } : seat,
    );
    const document: Facts = { ...facts, seats, playerIds: playerIdsAt(seats) };
    return { kind: 'put', collection, document };
  });
}

/**
 * Removes the player's own totals, those that each partner and opponent has about them, and their part in the
 * server's activity.
 */
async function removeTotals(store: DocumentStore, playerId: string): Promise<Change[]> {
  const where = { _id: startingWith(`${playerId}/`) };
  const own = await store.find(PLAYER_STATS, { where, limit: DOCUMENTS_PER_REWRITE, fields: ['hands'] });
  const timelines = own.filter(isTimeline).slice(0, TIMELINES_PER_REWRITE);
  const played = timelines.map((timeline) => ({
    population: timeline._id.split('/')[1] as Population,
    times: quartersIn(timeline),
  }));
  const visits = played.flatMap(({ population, times }) =>
    times.map((time) => ({ playerId, population, time })),
  );
  const activity = await Promise.all([
    ...played.map(({ population, times }) => forgetActivity(store, playerId, population, times)),
    forgetInZones(store, visits),
  ]);
  const ids = [...timelines, ...own.filter((document) => !isTimeline(document))].flatMap(({ _id }) => {
    const [, population, grouping, otherId] = _id.split('/');
    return isRelation(grouping) ? [_id, `${otherId}/${population}/${grouping}/${playerId}`] : [_id];
  });
  if (ids.length === 0) return [];
  return [{ kind: 'remove', collection: PLAYER_STATS, where: { _id: { in: ids } } }, ...activity.flat()];
}
