/** One command's events: one record in the log, as JSON, keyed by its stream. */
export interface Commit<Event = unknown> {
  /** See `upcast`. */
  format: number;
  /** The format that it has in the log, if `upcast` has raised it. Never part of a record. */
  writtenFormat?: number;
  stream: string;
  /** 1 for the commit that creates the stream. */
  version: number;
  commitId: string;
  /** Null for the commit that creates the stream. */
  parentCommitId: string | null;
  commandId: string;
  /** Tells a retry from another command under the same id. */
  inputDigest?: string;
  /** ISO 8601. */
  at: string;
  /** On a create: how far its proposer had read the stream's partition. */
  readOffset?: number;
  /** The stream takes no commit after this one. */
  closes?: true;
  events: Event[];
}
