import { Archive, Matches } from '@gaigel/read-models';
import type { ReadStorage } from '../../transport/reading/serve-reads';

/** Replays as JSON. Text that waits for its turn costs the tables' thread far less to keep than objects do. */
class Replays {
  constructor(private readonly archive: Archive) {}

  /** Checks no viewer. A hand that is gone gives null. */
  async of(handIds: readonly string[]): Promise<(string | null)[]> {
    const byId = await this.archive.handEvents(handIds);
    return handIds.map((id) => (byId.has(id) ? JSON.stringify(byId.get(id)) : null));
  }
}

export interface ArchiveReads {
  archive: Archive;
  replays: Replays;
  matches: Matches;
}

export function archiveReads({ readModels }: ReadStorage): ArchiveReads {
  const archive = new Archive(readModels);
  return { archive, replays: new Replays(archive), matches: new Matches(readModels) };
}
