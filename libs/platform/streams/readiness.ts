import { EventEmitter } from 'node:events';
import type { Logger } from '@gaigel/runtime';
import type { LogFollower } from './log-follower';

const BEAT_MS = 2000;
/** A longer silence is an outage, whether of the log or of this process. */
const MAX_SILENCE_MS = 3 * BEAT_MS;

/** Knows whether this node is keeping up with the log, and since when. */
export class Readiness extends EventEmitter<{ awake: [] }> {
  /** As `performance.now` counts. */
  awakeSince = Infinity;

  private lastBeat: { monotonic: number; wall: number } | null = null;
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
    if (!this.lastBeat) return false;
    // The wall clock can be set back, and the monotonic one stands still while the machine sleeps.
    const silenceMs = Math.max(performance.now() - this.lastBeat.monotonic, Date.now() - this.lastBeat.wall);
    return silenceMs <= MAX_SILENCE_MS;
  }

  /** When this node woke, by a clock that now shows the given time. */
  awakeSinceBy(now: number): number {
    return Math.floor(now - (performance.now() - this.awakeSince));
  }

  /** The log failed to answer somebody, so the next beat counts as the end of an outage. */
  interrupt(): void {
    if (this.isAwake) this.logger.warn('This node has lost touch with the event log');
    this.lastBeat = null;
  }

  stop(): void {
    this.stopped = true;
    this.lastBeat = null;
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
    this.lastBeat = { monotonic: performance.now(), wall: Date.now() };
    if (wasAwake) return;
    this.awakeSince = this.lastBeat.monotonic;
    this.logger.info('This node has caught up with the event log');
    this.emit('awake');
  }
}
