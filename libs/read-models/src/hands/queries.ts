import { setTimeout as sleep } from 'node:timers/promises';
import type { DocumentStore, Filter } from '@gaigel/store';
import type { ArchivedHand, TimedEvent } from '../finished-hand';
import { fromCursor, toCursor } from './cursor';
import { HAND_EVENTS, type HandDocument, HANDS } from './documents';

const POLL_MS = 40;
const MATCH_SCAN_SIZE = 100;

export interface HandSearch {
  viewerId: string | null;
  playerId?: string;
  matchId?: string;
  first: number;
  after?: string;
}

export interface HandPage {
  edges: { cursor: string; node: ArchivedHand }[];
  hasNextPage: boolean;
}

export async function findHand(
  store: DocumentStore,
  id: string,
  viewerId: string | null,
): Promise<ArchivedHand | null> {
  const document = await store.get(HANDS, id);
  return document && maySee(viewerId, document) ? toArchivedHand(document) : null;
}

export async function findHandEvents(
  store: DocumentStore,
  ids: readonly string[],
): Promise<Map<string, TimedEvent[]>> {
  const documents = await store.find(HAND_EVENTS, { where: { _id: { in: [...ids] } } });
  return new Map(documents.map(({ _id, events }) => [_id, events]));
}

/** Those of the ids that belong to an archived hand. */
export async function archivedAmong(store: DocumentStore, ids: string[]): Promise<Set<string>> {
  const documents = ids.length > 0 ? await store.find(HANDS, { where: { _id: { in: ids } } }) : [];
  return new Set(documents.map(({ _id }) => _id));
}

export function waitForHand(store: DocumentStore, id: string, timeoutMs: number): Promise<boolean> {
  return waitUntil(async () => (await store.get(HANDS, id)) !== null, timeoutMs);
}

export function waitForErasure(store: DocumentStore, playerId: string, timeoutMs: number): Promise<boolean> {
  const query = { where: { playerIds: { contains: playerId } }, limit: 1 };
  return waitUntil(async () => (await store.find(HANDS, query)).length === 0, timeoutMs);
}

/** Polls, because the projector may be another process. */
async function waitUntil(isDone: () => Promise<boolean>, timeoutMs: number): Promise<boolean> {
  const deadline = performance.now() + timeoutMs;
  while (!(await isDone())) {
    const timeLeft = deadline - performance.now();
    if (timeLeft <= 0) return false;
    await sleep(Math.min(POLL_MS, timeLeft));
  }
  return true;
}

export async function searchHands(store: DocumentStore, search: HandSearch): Promise<HandPage> {
  const { first, after, matchId } = search;
  if (!Number.isInteger(first) || first < 0)
    throw new RangeError('A page size is a whole number, 0 or more.');
  const before = after === undefined ? undefined : fromCursor(after);
  const documents =
    matchId === undefined
      ? await newestBefore(store, listFilter(search), before, first + 1)
      : await newestOfMatch(store, { ...search, matchId }, before, first + 1);
  return {
    edges: documents
      .slice(0, first)
      .map((document) => ({ cursor: toCursor(document.sortKey), node: toArchivedHand(document) })),
    hasNextPage: documents.length > first,
  };
}

function listFilter({ viewerId, playerId }: HandSearch): Filter {
  if (playerId === undefined) return { visibility: 'public' };
  const ofPlayer = { playerIds: { contains: playerId } };
  return playerId === viewerId ? ofPlayer : { ...ofPlayer, visibility: 'public' };
}

/** A match is short, so its own index and a sieve here beat any plan that the database might pick. */
async function newestOfMatch(
  store: DocumentStore,
  { viewerId, playerId, matchId }: HandSearch & { matchId: string },
  before: string | undefined,
  wanted: number,
): Promise<HandDocument[]> {
  const isWanted = (document: HandDocument): boolean =>
    maySee(viewerId, document) && (playerId === undefined || document.playerIds.includes(playerId));
  const found: HandDocument[] = [];
  do {
    const scanned = await newestBefore(store, { matchId }, before, MATCH_SCAN_SIZE);
    found.push(...scanned.filter(isWanted));
    before = scanned[MATCH_SCAN_SIZE - 1]?.sortKey;
  } while (before !== undefined && found.length < wanted);
  return found;
}

function newestBefore(
  store: DocumentStore,
  filter: Filter,
  before: string | undefined,
  limit: number,
): Promise<HandDocument[]> {
  const where = { ...filter, sortKey: { lt: before } };
  return store.find(HANDS, { where, sort: { field: 'sortKey', direction: 'desc' }, limit });
}

function maySee(viewerId: string | null, { visibility, playerIds }: HandDocument): boolean {
  return visibility === 'public' || (viewerId !== null && playerIds.includes(viewerId));
}

function toArchivedHand({ _id, playerIds, sortKey, ...fields }: HandDocument): ArchivedHand {
  return { id: _id, ...fields };
}
