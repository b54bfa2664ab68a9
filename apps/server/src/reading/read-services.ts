import {
  Archive,
  type ExportedRecord,
  type ExportRequest,
  HandExport,
  Matches,
  PastTournaments,
  Ratings,
  ServingStore,
  Statistics,
} from '@gaigel/read-models';
import { StoredReviews } from '@gaigel/reviews';
import type { Settings } from '@gaigel/settings';
import type { DocumentStore } from '@gaigel/store';

export interface ReaderSetup {
  storage: Settings['storage'];
  partitions: number;
  exportCursorKey: string;
}

/** A generator cannot leave its thread, so each running export is known by an id. */
class Downloads {
  private readonly running = new Map<string, AsyncGenerator<ExportedRecord[], void>>();

  constructor(private readonly handExport: HandExport) {}

  start(id: string, request: ExportRequest): Promise<ExportedRecord[] | null> {
    this.running.set(id, this.handExport.batches(request));
    return this.next(id);
  }

  /** Null after the last batch. */
  async next(id: string): Promise<ExportedRecord[] | null> {
    return (await this.running.get(id)!.next()).value ?? null;
  }

  end(id: string): void {
    this.running.delete(id);
  }
}

/** Replays as JSON. Text that waits for its turn costs the tables' thread far less to keep than objects do. */
class Replays {
  constructor(private readonly archive: Archive) {}

  /** Checks no viewer. A hand that is gone gives null. */
  async of(handIds: readonly string[]): Promise<(string | null)[]> {
    const byId = await this.archive.handEvents(handIds);
    return handIds.map((id) => (byId.has(id) ? JSON.stringify(byId.get(id)) : null));
  }
}

/** Their methods take and give plain data, since they are called from another thread. */
export interface ReadServices {
  archive: Archive;
  replays: Replays;
  matches: Matches;
  pastTournaments: PastTournaments;
  statistics: Statistics;
  ratings: Ratings;
  reviews: StoredReviews;
  downloads: Downloads;
}

export function readServicesOn(
  store: DocumentStore,
  { partitions, exportCursorKey }: ReaderSetup,
): ReadServices {
  const readModels = new ServingStore(store);
  const archive = new Archive(readModels);
  return {
    archive,
    replays: new Replays(archive),
    matches: new Matches(readModels),
    pastTournaments: new PastTournaments(readModels),
    statistics: new Statistics(readModels),
    ratings: new Ratings(readModels),
    reviews: new StoredReviews(store, archive),
    downloads: new Downloads(
      new HandExport(readModels, partitions, Buffer.from(exportCursorKey, 'base64url')),
    ),
  };
}
