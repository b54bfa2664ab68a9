import { Archive, Matches } from '@gaigel/read-models';
import type { ReadStorage } from '../../transport/reading/serve-reads';

/**
 * Reads replays as JSON text. While they wait their turn, text costs the main thread's heap far less than objects
 * do.
 */
class Replays {
  constructor(private readonly archive: Archive) {}

  /** Returns each hand's events, or null if the hand is gone. It does not check who may see them. */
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
