import type { AnyCollection, Change, DocumentStore } from '@gaigel/store';
import type { PublicTournament } from '@gaigel/tournaments';
import type { FinishedHand } from './finished-hand';
import type { FinishedMatch } from './finished-match';

/** Where the log has the end of a hand or match. Every projection of the log agrees on it. */
export interface LogPlace {
  partition: number;
  offset: number;
  /** Among what that record finishes. */
  index: number;
}

export interface ReadModel {
  collections: AnyCollection[];
  /**
   * Pure. Hands of different tables come in any order, which must not change the outcome.
   * It gives only inserts and positive increments, which can be undone when an imported hand is removed or reseated.
   */
  fold?(finished: FinishedHand, place: LogPlace): Change[];
  /** Pure too. A match comes after its hands. */
  foldMatch?(finished: FinishedMatch, place: LogPlace): Change[];
  /** Pure too. A tournament comes when it ends, and again after each later change. */
  foldTournament?(tournament: PublicTournament): Change[];
  /**
   * Some of the changes that leave the stored documents as if the player's seats had always been anonymous.
   * It is asked again once they are applied, until it has none.
   */
  forget(store: DocumentStore, playerId: string): Promise<Change[]>;
}
