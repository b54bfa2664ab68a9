import { PlayerSearch } from '@gaigel/accounts';
import {
  Archive,
  CurrentFormatStore,
  Explorer,
  HandExport,
  Matches,
  MatchExport,
  PastTournaments,
  Ratings,
  ReadModelStore,
  RULE_SETS_TIMEOUT_MS,
  Statistics,
} from '@gaigel/read-models';
import { StoredReviews } from '@gaigel/reviews';
import type { Settings } from '@gaigel/settings';
import { type DocumentStore, openMongoStore, openSqliteStore } from '@gaigel/store';
import { Downloads } from '../../api/exports/downloads';
import { type Call, type Reply, serveCalls } from '../../core/threads/calls';
import { pack } from './parcels';

export interface ReaderSetup {
  storage: Settings['storage'];
  partitions: number;
  exportCursorKey: string;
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

/** Their methods take and give plain data, since they are called from another process. */
export interface ReadServices {
  archive: Archive;
  replays: Replays;
  matches: Matches;
  playerSearch: PlayerSearch;
  pastTournaments: PastTournaments;
  statistics: Statistics;
  explorer: Explorer;
  ratings: Ratings;
  reviews: StoredReviews;
  downloads: Downloads;
}

function readServicesOn(store: DocumentStore, { partitions, exportCursorKey }: ReaderSetup): ReadServices {
  const readModels = new ReadModelStore(store);
  const currentFormat = new CurrentFormatStore(store);
  const archive = new Archive(readModels);
  const cursorKey = Buffer.from(exportCursorKey, 'base64url');
  return {
    archive,
    replays: new Replays(archive),
    matches: new Matches(readModels),
    playerSearch: new PlayerSearch(store),
    pastTournaments: new PastTournaments(readModels),
    statistics: new Statistics(currentFormat),
    explorer: new Explorer(currentFormat, RULE_SETS_TIMEOUT_MS, readModels),
    ratings: new Ratings(readModels),
    reviews: new StoredReviews(store, readModels),
    downloads: new Downloads(
      new HandExport(readModels, partitions, cursorKey),
      new MatchExport(readModels, partitions, cursorKey),
    ),
  };
}

export function serveReads(setup: ReaderSetup): (call: Call) => Promise<Reply> {
  const { storage } = setup;
  return serveCalls(async () => {
    const store = await (storage.kind === 'cluster'
      ? openMongoStore(storage.mongoUrl)
      : openSqliteStore(storage.dataDir));
    return readServicesOn(store, setup);
  }, pack);
}
