import { setTimeout as sleep } from 'node:timers/promises';
import { Feed } from '@gaigel/streams';
import { isShown, type PadDocument, type SharedPad, sharedPadOf } from './documents';
import { noSuchPad, type PadRepository } from './pad-repository';

const POLL_MS = 500;
const BATCH_SIZE = 50;
/** The pause between batches lets live play use the thread and the database. */
const PAUSE_MS = 5;

/** What the store has of a pad, or why it could not be read. */
type Reading = PadDocument | null | Error;
type Follower = (reading: Reading) => void;

/** A pad that is deleted and shared again counts its revisions anew. */
function versionOf(reading: Reading): string | null {
  return reading instanceof Error || !isShown(reading) ? null : `${reading.sharedAt} ${reading.revision}`;
}

/** Polls, because the keeper may write to another node: once for all followers, and only while there are any. */
export class PadWatch {
  private readonly followers = new Map<string, Set<Follower>>();
  private isPolling = false;

  constructor(private readonly repository: PadRepository) {}

  /** Gives the pad at once and whenever it changes, and fails once it is no longer shared. */
  async follow(id: string): Promise<Feed<SharedPad>> {
    let latest: Reading = await this.repository.get(id);
    if (!isShown(latest)) throw noSuchPad();
    let told: string | null = null;
    return new Feed<SharedPad>({
      listen: (wake) =>
        this.add(id, (reading) => {
          latest = reading;
          if (versionOf(reading) === null || versionOf(reading) !== told) wake();
        }),
      take: () => {
        if (latest instanceof Error) throw latest;
        if (!isShown(latest)) throw noSuchPad();
        if (versionOf(latest) === told) return 'nothing';
        told = versionOf(latest);
        return sharedPadOf(latest);
      },
    });
  }

  private add(id: string, follower: Follower): () => void {
    const ofPad = this.followers.get(id) ?? new Set();
    this.followers.set(id, ofPad.add(follower));
    if (!this.isPolling) void this.poll();
    return () => {
      ofPad.delete(follower);
      if (ofPad.size === 0) this.followers.delete(id);
    };
  }

  private async poll(): Promise<void> {
    this.isPolling = true;
    while (this.followers.size > 0) {
      await sleep(POLL_MS, undefined, { ref: false });
      const ids = [...this.followers.keys()];
      for (let start = 0; start < ids.length; start += BATCH_SIZE) {
        await this.read(ids.slice(start, start + BATCH_SIZE));
        await sleep(PAUSE_MS, undefined, { ref: false });
      }
    }
    this.isPolling = false;
  }

  private async read(ids: string[]): Promise<void> {
    // Somebody who begins to follow during the read may have a newer pad already, so they are left out.
    const waiting = ids.map((id) => ({ id, followers: [...(this.followers.get(id) ?? [])] }));
    const found = await this.repository.getMany(ids).catch((error: unknown) => error as Error);
    for (const { id, followers } of waiting) {
      const reading = found instanceof Error ? found : (found.find(({ _id }) => _id === id) ?? null);
      for (const follower of followers) follower(reading);
    }
  }
}
