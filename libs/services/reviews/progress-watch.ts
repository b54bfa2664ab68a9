import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { Feed } from '@gaigel/streams';
import { isUnderWay, type ReviewProgress, type ReviewQueue } from './queue';

const POLL_MS = 250;

interface Follower {
  handId: string;
  hear(progress: ReviewProgress | Error): void;
}

/** Polls, because another node may do the work: once for all followers, and only while there are any. */
export class ProgressWatch {
  private readonly followers = new Set<Follower>();
  private isPolling = false;

  constructor(private readonly queue: ReviewQueue) {}

  /** Gives the progress at once and whenever it changes, and ends when nothing is under way. */
  async follow(handId: string): Promise<Feed<ReviewProgress>> {
    let latest: ReviewProgress | Error = (await this.queue.progressOf([handId]))[0]!;
    let told: ReviewProgress | undefined;
    return new Feed<ReviewProgress>({
      listen: (wake) => {
        const hear = (progress: typeof latest): void => {
          latest = progress;
          wake();
        };
        return this.add({ handId, hear });
      },
      take: () => {
        if (told && !isUnderWay(told)) return 'ended';
        if (latest instanceof Error) throw latest;
        return isDeepStrictEqual(latest, told) ? 'nothing' : (told = latest);
      },
    });
  }

  private add(follower: Follower): () => void {
    this.followers.add(follower);
    if (!this.isPolling) void this.poll();
    return () => this.followers.delete(follower);
  }

  private async poll(): Promise<void> {
    this.isPolling = true;
    while (this.followers.size > 0) {
      await sleep(POLL_MS, undefined, { ref: false });
      const followers = [...this.followers];
      const handIds = [...new Set(followers.map(({ handId }) => handId))];
      const found = await this.queue.progressOf(handIds).catch((error: unknown) => error as Error);
      for (const follower of followers)
        follower.hear(found instanceof Error ? found : found[handIds.indexOf(follower.handId)]!);
    }
    this.isPolling = false;
  }
}
