/** The events of one command. A commit is one record in the log, as JSON, keyed by its stream. */
export interface Commit<Event = unknown> {
  /** The format of the events. `upcast` raises an older one as the commit is read. */
  format: number;
  /** The format that the commit has in the log, if `upcast` has raised it. This field is never written to a record. */
  writtenFormat?: number;
  stream: string;
  /** The commit that creates the stream has version 1. */
  version: number;
  commitId: string;
  /** The commit that creates the stream has no parent. */
  parentCommitId: string | null;
  commandId: string;
  /** A digest of the command's input, which tells a retry from another command under the same id. */
  inputDigest?: string;
  /** The time of the commit, in ISO 8601. */
  at: string;
  /** Only a stream's first commit has this: the offset up to which its writer had read the stream's partition. */
  readOffset?: number;
  /** The stream takes no commit after this one. */
  closes?: true;
  events: Event[];
}
