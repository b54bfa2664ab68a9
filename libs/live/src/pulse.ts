import { EventEmitter } from 'node:events';
import type { Logger } from '@gaigel/deployment';
import type { LogFollower } from './log-follower';

const BEAT_MS = 2000;
/** A longer silence is an outage, whether of the log or of this process. */
const LONGEST_SILENCE_MS = 3 * BEAT_MS;

/** Knows whether this node is keeping up with the log, and since when. */
export class Pulse extends EventEmitter<{ awake: [] }> {
  awakeSince = Infinity;

  private lastBeatAt = -Infinity;
  private timer: NodeJS.Timeout | undefined;
  private stopped = false;

  constructor(
    private readonly follower: LogFollower,
    private readonly logger: Logger,
  ) {
    super();
    void this.beat();
  }

  get isAwake(): boolean {
    return Date.now() - this.lastBeatAt <= LONGEST_SILENCE_MS;
  }

  /** The log failed to answer somebody, so the next beat counts as the end of an outage. */
  interrupt(): void {
    if (this.isAwake) this.logger.warn('This node has lost touch with the event log');
    this.lastBeatAt = -Infinity;
  }

  stop(): void {
    this.stopped = true;
    this.lastBeatAt = -Infinity;
    clearTimeout(this.timer);
  }

  private async beat(): Promise<void> {
    const isFirst = this.awakeSince === Infinity;
    const caughtUp = await (isFirst ? this.catchUpAtStart() : this.follower.catchUp()).then(
      () => true,
      () => false,
    );
    if (this.stopped) return;
    if (caughtUp) this.feel();
    else this.interrupt();
    this.timer = setTimeout(() => void this.beat(), caughtUp ? BEAT_MS : BEAT_MS / 4);
  }

  private async catchUpAtStart(): Promise<void> {
    // First without writing, or a long history would cost a round of markers for every time-out.
    await this.follower.catchUp();
    await this.follower.barrier();
  }

  private feel(): void {
    const wasAwake = this.isAwake;
    this.lastBeatAt = Date.now();
    if (wasAwake) return;
    this.awakeSince = this.lastBeatAt;
    this.logger.info('This node has caught up with the event log');
    this.emit('awake');
  }
}
