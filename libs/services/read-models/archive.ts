import type { DocumentStore } from '@gaigel/store';
import type { ArchivedHand, TimedEvent } from './common/finished-hand';
import { PLAYS } from './deal-sets/documents';
import { findPlayedEvents, findPlayedHand, handsFor } from './deal-sets/hands';
import { REVISION_COLLECTIONS } from './revisions/revisions';
import { HANDS } from './hands/documents';
import { findHand, findHandEvents, waitForErasure, waitUntil } from './hands/queries';
import { type HandPage, type HandSearch, searchHands } from './hands/search';
import {
  type AwaitedEntries,
  findHandsImportedBy,
  findImports,
  type ImportState,
  waitForImports,
} from './imports/queries';
import { MODEL_COLLECTIONS } from './projector/models';
import { findPlayerStatistics, type PlayerStatistics } from './statistics/plain-totals';

/** The queries of all read models. A `viewerId` is null for someone who is not signed in. */
export class Archive {
  constructor(private readonly store: DocumentStore) {}

  prepare(): Promise<void> {
    return this.store.prepare([...MODEL_COLLECTIONS, ...REVISION_COLLECTIONS]);
  }

  /** A private hand is found only by its players, and a play of a running deal set by those who have finished it. */
  async hand(id: string, viewerId: string | null): Promise<ArchivedHand | null> {
    return (await findHand(this.store, id, viewerId)) ?? findPlayedHand(this.store, id, viewerId);
  }

  /**
   * This checks no viewer, so pass only ids that `hand` or `hands` gave to the viewer. An import that was removed
   * since is missing.
   */
  async handEvents(ids: readonly string[]): Promise<Map<string, TimedEvent[]>> {
    const found = await findHandEvents(this.store, ids);
    const missing = ids.filter((id) => !found.has(id));
    return new Map([...found, ...(await findPlayedEvents(this.store, missing))]);
  }

  /**
   * Searches the hands, newest first. The viewer's private hands are included only if the search names the viewer, a
   * match or `private`.
   */
  async hands(search: HandSearch): Promise<HandPage> {
    const { collection } = await handsFor(this.store, search);
    return searchHands(this.store, collection, search);
  }

  /** The states of those ids that belong to an imported hand, or did before it was removed. */
  imports(ids: string[]): Promise<Map<string, ImportState>> {
    return findImports(this.store, ids);
  }

  /** The hands that a player has imported, newest first. */
  handsImportedBy(importerId: string, page: { first: number; after?: string }): Promise<HandPage> {
    return findHandsImportedBy(this.store, importerId, page);
  }

  /** Whether the archive learned in time of all these imports and amendments, or of their hands' removal. */
  waitForImports(awaited: AwaitedEntries, timeoutMs: number): Promise<boolean> {
    return waitForImports(this.store, awaited, timeoutMs);
  }

  /** Private hands count only for a viewer who asks about themselves. */
  playerStatistics(playerId: string, viewerId: string | null): Promise<PlayerStatistics> {
    return findPlayerStatistics(this.store, playerId, viewerId);
  }

  /** Whether the hand, public or not, was archived in time. The statistics then include it. */
  waitForHand(id: string, timeoutMs: number): Promise<boolean> {
    const isStored = async (): Promise<boolean> =>
      ((await this.store.get(HANDS, id)) ?? (await this.store.get(PLAYS, id))) !== null;
    return waitUntil(isStored, timeoutMs);
  }

  /** Whether all of an erased player's seats were made anonymous in time. */
  waitForErasure(playerId: string, timeoutMs: number): Promise<boolean> {
    return waitForErasure(this.store, playerId, timeoutMs);
  }
}
