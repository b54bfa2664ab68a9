import { isOver, stillSecret } from '@gaigel/deal-sets';
import { invalidInput } from '@gaigel/refusal';
import type { Collection, DocumentStore } from '@gaigel/store';
import type { ArchivedHand, TimedEvent } from '../common/finished-hand';
import { sortKeyOf } from '../hands/cursor';
import { type HandDocument, HANDS } from '../hands/documents';
import type { HandFilter } from '../hands/filter';
import { findHandEvents } from '../hands/queries';
import type { SeatInHand } from '../statistics/latest-seats';
import { DAY_HANDS, DEAL_SETS, PLAY_HANDS, type PlayDocument, PLAYS } from './documents';

/** Where a kind of hands is stored, and how their events are read. */
export interface HandSource {
  collection: Collection<HandDocument>;
  findEvents: (store: DocumentStore, ids: string[]) => Promise<Map<string, TimedEvent[]>>;
}

/** Returns where a search or an export looks. It refuses a day that is not over, to everybody. */
export async function handsFor(store: DocumentStore, { day }: HandFilter): Promise<HandSource> {
  if (day === undefined) return { collection: HANDS, findEvents: findHandEvents };
  const set = await store.get(DEAL_SETS, day);
  if (set?.kind !== 'day')
    throw invalidInput('day', 'There are no deals for this day. A day is written as 2027-01-31.');
  if (!isOver(set, Date.now())) throw stillSecret();
  return { collection: DAY_HANDS, findEvents: findPlayedEvents };
}

async function hasFinished(
  store: DocumentStore,
  playerId: string,
  { historyKey }: PlayDocument,
): Promise<boolean> {
  const [own] = await store.find(PLAYS, { where: { playerId, historyKey }, limit: 1 });
  return Boolean(own?.outcome);
}

/** Until its set is over, a play is found only by those who have finished the same deal. */
export async function findPlayedHand(
  store: DocumentStore,
  id: string,
  viewerId: string | null,
): Promise<ArchivedHand | null> {
  const play = await store.get(PLAYS, id);
  if (!play?.outcome) return null;
  const isOpen = isOver(play, Date.now());
  if (!isOpen && (viewerId === null || !(await hasFinished(store, viewerId, play)))) return null;
  const { hand } = (await store.get(PLAY_HANDS, id))!;
  return {
    ...hand,
    occupants: hand.occupants.with(play.seat, play.entrant),
    visibility: isOpen && play.kind === 'day' ? 'public' : 'private',
  };
}

export async function findPlayedEvents(
  store: DocumentStore,
  ids: string[],
): Promise<Map<string, TimedEvent[]>> {
  const documents = ids.length > 0 ? await store.find(PLAY_HANDS, { where: { _id: { in: ids } } }) : [];
  return new Map(documents.map(({ _id, events }) => [_id, events]));
}

/**
 * Lists where the player sat in the finished ones of their latest plays, in no order. Only they may be told. The hand
 * from which they made a challenge is left out, since it is a copy.
 */
export async function playedSeats(
  store: DocumentStore,
  playerId: string,
  count: number,
): Promise<SeatInHand[]> {
  const sort = { field: 'historyKey', direction: 'desc' } as const;
  const plays = await store.find(PLAYS, { where: { playerId }, sort, limit: count });
  const ids = plays.filter(({ isOriginal }) => !isOriginal).map(({ _id }) => _id);
  const hands = ids.length > 0 ? await store.find(PLAY_HANDS, { where: { _id: { in: ids } } }) : [];
  return hands.map(({ hand }) => ({ handId: hand.id, seat: hand.dealSet!.seat, sortKey: sortKeyOf(hand) }));
}
