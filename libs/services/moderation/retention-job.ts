import { setTimeout as sleep } from 'node:timers/promises';
import { StoreUnavailableError } from '@gaigel/store';
import type { LiveNode } from '@gaigel/streams';
import type { Moderation } from './open';

const RETENTION_INTERVAL_MS = 10 * 60_000;

/** Applies the time limits when a node starts, and at intervals from then on. */
export class RetentionJob {
  private readonly stopping = new AbortController();
  private readonly running: Promise<void>;

  constructor(
    private readonly moderation: Moderation,
    private readonly chatDays: number,
    private readonly logger: LiveNode['logger'],
  ) {
    this.running = this.run(this.stopping.signal);
  }

  stop(): Promise<void> {
    this.stopping.abort();
    return this.running;
  }

  private async run(signal: AbortSignal): Promise<void> {
    const { retention, scorePads, moderators } = this.moderation;
    while (!signal.aborted) {
      try {
        await retention.deleteExpiredChat(this.chatDays, signal);
        await retention.deleteClosedReports(signal);
        await scorePads.repository.removeExpired(signal);
        await moderators.removeErased();
      } catch (error) {
        // After an outage the next round makes up for this one.
        if (!(error instanceof StoreUnavailableError)) {
          this.logger.error({ err: error }, 'Expired chat, reports and score pads could not be deleted');
        }
      }
      await sleep(RETENTION_INTERVAL_MS, undefined, { signal }).catch(() => undefined);
    }
  }
}
