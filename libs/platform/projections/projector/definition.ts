import type { AnyCollection, DocumentStore } from '@gaigel/store';

/** Read models with a source of their own, beside the event log. They are rebuilt and audited with the rest. */
export interface Fold {
  /** By partition, where its source ends now. */
  ends(): Promise<number[]>;
  /** How far it has come in this store. Null while the documents show part of what lies beyond. */
  position(store: DocumentStore): Promise<number[] | null>;
  /** Folds into this store exactly up to there. */
  advance(store: DocumentStore, to: number[], signal: AbortSignal): Promise<void>;
  /** Its checkpoints, which an audit does not compare. */
  bookkeeping: AnyCollection[];
}

/** Hears of the stages of a long job. */
export interface Progress {
  begin(stage: string, total: number | null): void;
  advance(steps: number): void;
}
