import type { AnyCollection, Change } from '@gaigel/store';
import type { FinishedHand } from './finished-hand';

export interface ReadModel {
  collections: AnyCollection[];
  /** Pure. Hands of different tables come in any order, which must not change the outcome. */
  fold(finished: FinishedHand): Change[];
}
