import type { Change, Collection, DocumentStore } from '@gaigel/store';
import { isRelation } from './dimensions';
import {
  ACTIVE_PLAYERS,
  HAND_FACTS,
  MATCH_FACTS,
  PLAYER_STATS,
  playerField,
  startingWith,
} from './documents';
import { type Facts, playerIdsAt } from './facts';

const DOCUMENTS_PER_REWRITE = 500;
/** These may be large. */
const PERIODS_PER_REWRITE = 20;

/** The server's totals stay: an anonymous seat counts in them like any other. */
export async function forgetPlayer(store: DocumentStore, playerId: string): Promise<Change[]> {
  const changes = await Promise.all([
    anonymiseFacts(store, HAND_FACTS, playerId),
    anonymiseFacts(store, MATCH_FACTS, playerId),
    removeTotals(store, playerId),
    removeFromActivePlayers(store, playerId),
  ]);
  return changes.flat();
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

/** Their own, and those that each partner and opponent has about them. */
async function removeTotals(store: DocumentStore, playerId: string): Promise<Change[]> {
  const where = { _id: startingWith(`${playerId}/`) };
  const own = await store.find(PLAYER_STATS, { where, limit: DOCUMENTS_PER_REWRITE });
  const ids = own.flatMap(({ _id }) => {
    const [, population, grouping, otherId] = _id.split('/');
    return isRelation(grouping) ? [_id, `${otherId}/${population}/${grouping}/${playerId}`] : [_id];
  });
  return ids.length > 0 ? [{ kind: 'remove', collection: PLAYER_STATS, where: { _id: { in: ids } } }] : [];
}

async function removeFromActivePlayers(store: DocumentStore, playerId: string): Promise<Change[]> {
  const field = playerField(playerId);
  const where = { [`tally.${field}`]: { gt: 0 } };
  return (await store.find(ACTIVE_PLAYERS, { where, limit: PERIODS_PER_REWRITE })).map(
    ({ _id, tally = {} }) => {
      const others = Object.entries(tally).filter(([name]) => name !== field);
      const document = { _id, tally: Object.fromEntries(others) };
      return others.length > 0
        ? { kind: 'put', collection: ACTIVE_PLAYERS, document }
        : { kind: 'remove', collection: ACTIVE_PLAYERS, where: { _id } };
    },
  );
}
