import type { AnyCollection, Change, DocumentStore } from '@gaigel/store';
import type { PublicTournament } from '@gaigel/tournaments';
import type { FinishedHand } from './finished-hand';
import type { FinishedMatch } from './finished-match';

/** Where the log has the end of a hand or match. Every projection of the log agrees on it. */
export interface LogPlace {
  partition: number;
  offset: number;
  /** The item's index among the hands and matches that this record finishes. */
  index: number;
}

export interface ReadModel {
  collections: AnyCollection[];
  /**
   * Returns the changes for a finished hand, and must be pure. Hands of different tables come in any order, which
   * must not change the outcome. It gives only inserts and positive increments, which can be undone when an imported
   * hand is removed or reseated.
   */
  fold?(finished: FinishedHand, place: LogPlace): Change[];
  /** Returns the changes for a finished match, and must be pure. A match comes after its hands. */
  foldMatch?(finished: FinishedMatch, place: LogPlace): Change[];
  /**
   * Returns the changes for a tournament, and must be pure. A tournament comes when it ends, and again after each
   * later change.
   */
  foldTournament?(tournament: PublicTournament): Change[];
  /**
   * Returns further changes for a batch, which depend both on its changes and on the documents from before it. They
   * are never undone, so they must leave out imported hands.
   */
  completeBatch?(store: DocumentStore, changes: Change[]): Promise<Change[]>;
  /**
   * Returns some of the changes that leave the stored documents as if the player's seats had always been anonymous.
   * It is called again once they are applied, until it returns none.
   */
  forget(store: DocumentStore, playerId: string): Promise<Change[]>;
}
