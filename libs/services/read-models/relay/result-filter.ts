import type { Checkpoint, Commit, CommitReader, LogRecord } from '@gaigel/event-log';
import { resumeReader } from '@gaigel/projections';
import { type TableEvent, tableIdOf, type TableSettings } from '@gaigel/table';
import { UPCASTERS } from '@gaigel/upcasters';
import type { FinishedHand } from '../common/finished-hand';
import type { FinishedMatch } from '../common/finished-match';
import { erasedPlayerIds } from '../projector/erasures';
import { foldTableEvent, newTable, type TableState } from '../projector/table-fold';
import type { RelayStream } from './documents';

export type Finished = FinishedHand | FinishedMatch;

export interface FilteredBatch {
  finished: Finished[];
  erasedIds: string[];
  /** The streams that took a commit. */
  touched: Set<string>;
}

/**
 * Reads the log, and keeps the hands and matches that the wanted tables finish. Imported hands have no table, so they
 * are left out.
 */
export class ResultFilter {
  readonly reader: CommitReader;
  readonly streams: Map<string, RelayStream>;

  constructor(
    partitions: number,
    private readonly isWanted: (settings: TableSettings) => boolean,
    stored?: { position: Checkpoint; streams: RelayStream[] },
  ) {
    this.reader = resumeReader(partitions, UPCASTERS, stored);
    this.streams = new Map(stored?.streams.map((stream) => [stream._id, stream]));
  }

  read(records: LogRecord[]): FilteredBatch {
    const commits = records.flatMap((record) => {
      const reading = this.reader.read(record);
      return reading.kind === 'accepted' ? reading.commit : [];
    });
    return {
      finished: commits.flatMap((commit) => this.take(commit)),
      erasedIds: erasedPlayerIds(commits),
      touched: new Set(commits.map(({ stream }) => stream)),
    };
  }

  private take(commit: Commit): Finished[] {
    const { stream, commitId } = commit;
    const table = this.tableBefore(commit);
    const finished = table && this.fold(table, commit);
    if (commit.closes) this.streams.delete(stream);
    else this.streams.set(stream, { _id: stream, commitId, ...(finished && { table }) });
    return finished ?? [];
  }

  private tableBefore({ stream, parentCommitId }: Commit): TableState | undefined {
    if (parentCommitId !== null) return this.streams.get(stream)?.table;
    const tableId = tableIdOf(stream);
    return tableId === null ? undefined : newTable(tableId);
  }

  /** Returns what the commit finishes, or undefined if nothing more of the table is to be relayed. */
  private fold(table: TableState, commit: Commit): Finished[] | undefined {
    const finished: Finished[] = [];
    try {
      for (const event of commit.events as TableEvent[]) {
        const item = foldTableEvent(table, event, commit);
        // The settings are final once the match has started.
        if (table.match && !this.isWanted(table.settings!)) return undefined;
        if (item) finished.push(item);
      }
    } catch {
      // The projector parks the same stream, and reports it.
      return undefined;
    }
    return finished;
  }
}
