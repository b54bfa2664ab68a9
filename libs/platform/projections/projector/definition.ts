import type { Commit, EventLog, Reporter, Upcaster } from '@gaigel/event-log';
import type { AnyCollection, Change, DocumentStore } from '@gaigel/store';
import type { OpenStream } from '../consumer/checkpoint';
import type { ReadModelSchema } from '../generations/documents';
import { CHECKPOINTS, OPEN_STREAMS, PARKED_STREAMS, type ParkedDocument } from './documents';

/** An accepted commit, with its place in the log. */
export type PlacedCommit = Commit & { partition: number; offset: number };

export interface Batch<Stream extends OpenStream> {
  commits: PlacedCommit[];
  /** How many records of the log came before this batch. */
  recordsBefore: number;
  /** The read models as they were before this batch. */
  store: DocumentStore;
  /** What is remembered of each open stream. The fold updates it in place, and deletes the streams that close. */
  streams: Map<string, Stream>;
  /**
   * Applies changes that are too many for one transaction, each part before the next is asked for. The checkpoint's
   * position stays, so a crash repeats the batch. It gives false if another projector was first.
   */
  applyInParts: (parts: AsyncIterable<Change[]>) => Promise<boolean>;
}

export interface FoldedBatch {
  /** The projector applies these in the transaction that moves the checkpoint. */
  changes: Change[];
  /** The streams that could not be folded. They hold up no other stream. */
  parked: ParkedDocument[];
}

/**
 * Streams with many small commits, whose state is not worth storing after each batch. It is stored now and then, and
 * a projector that starts reads the rest from the log again.
 */
export interface DeferredStreams<Stream extends OpenStream> {
  /** A stream may cease to be deferred, but can become so only by its first commit. */
  includes(stream: Stream): boolean;
  /** A partition's streams are stored after every so many of its records, which bounds what a start has to read. */
  storeEvery: number;
  /** Returns the state that `foldBatch` left after this commit. `before` is missing for a stream's first. */
  refold(before: Stream | undefined, commit: Commit): Stream;
}

/** All that the projector must be told of an application's read models. */
export interface ProjectionDefinition<Stream extends OpenStream = OpenStream> extends ReadModelSchema {
  upcasters: readonly Upcaster[];
  deferred: DeferredStreams<Stream>;
  /** Those of the collections that do not follow from the log alone, and that an audit cannot compare. */
  unaudited: AnyCollection[];
  /** Private collections that a projection from the log's start empties, since they outlive a dropped checkpoint. */
  leftovers: AnyCollection[];
  foldBatch(batch: Batch<Stream>): Promise<FoldedBatch | 'conflict'>;
}

/** Adds the projector's own collections, which belong to each generation too. */
export function defineProjection<Stream extends OpenStream>(
  definition: ProjectionDefinition<Stream>,
): ProjectionDefinition<Stream> {
  return {
    ...definition,
    collections: [CHECKPOINTS, OPEN_STREAMS, PARKED_STREAMS, ...definition.collections],
  };
}

export interface ProjectorParts {
  log: EventLog;
  store: DocumentStore;
  logger: Reporter;
  definition: ProjectionDefinition;
  /** Only a rebuild or an audit advances these. */
  folds?: SecondaryFold[];
  /** This is called with the accepted commits of each batch before they are folded. */
  onCommits?: (commits: Commit[]) => void;
}

/** Read models that follow from another source than the event log. They are rebuilt and audited with the rest. */
export interface SecondaryFold {
  /** The end offset of each partition of the source. */
  ends(): Promise<number[]>;
  /** The offsets up to which the store holds the fold's results, or null while it holds part of what lies beyond. */
  position(store: DocumentStore): Promise<number[] | null>;
  /** Folds the source into the store, exactly up to these offsets. */
  advance(store: DocumentStore, to: number[], signal: AbortSignal): Promise<void>;
  /** The collections of the fold's checkpoints, which an audit does not compare. */
  checkpoints: AnyCollection[];
}

/** A long job reports its stages and steps here. A stage's total is null if it is unknown. */
export interface Progress {
  begin(stage: string, total: number | null): void;
  advance(steps: number): void;
}
