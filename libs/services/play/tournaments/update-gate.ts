import type { Tournament } from '@gaigel/tournaments';
import type { Grant, ReaderBatches } from './reader-batches';
import { nextUpdateAt, type Sent, type Viewer } from './update-pace';

/** Decides which states of a tournament one follower gets, and when. */
export class UpdateGate {
  private sent: Sent | undefined;
  private granted: Tournament | null = null;
  private timer: NodeJS.Timeout | undefined;

  /** `batches` is null for a follower who waits for nobody else. `onReady` is called when `take` may give a state. */
  constructor(
    private readonly viewer: Viewer,
    private readonly batches: ReaderBatches | null,
    private readonly onReady: () => void,
  ) {}

  /** Every hand of every table is a change. Waking a whole hall for each would fill the scheduler's queue. */
  readonly noteChange = (latest: Tournament | null): void => {
    if (latest === null || this.isDue(latest)) this.wake();
  };

  /** Returns the state to send now. Call it only once the previous one has been sent. */
  take(latest: Tournament | null): Tournament | 'nothing' | 'ended' {
    if (this.granted === null) this.batches?.noteSent(this.grant);
    if (latest === null || this.sent?.tournament.closed) return 'ended';
    if (this.isDue(latest)) {
      if (this.batches) this.batches.request(this.grant);
      else this.grant(latest);
    }
    if (this.granted === null) return 'nothing';
    this.sent = { tournament: this.granted, at: performance.now() };
    this.granted = null;
    return this.sent.tournament;
  }

  close(): void {
    clearTimeout(this.timer);
    this.batches?.withdraw(this.grant);
  }

  /** If the update is not due yet, this also sets a timer for it. */
  private isDue(latest: Tournament): boolean {
    const { sent, batches } = this;
    if (this.granted || batches?.isWaiting(this.grant) || latest === sent?.tournament) return false;
    const dueAt = sent ? nextUpdateAt(sent, latest, { ...this.viewer, followers: batches?.readers ?? 0 }) : 0;
    const wait = dueAt - performance.now();
    if (wait > 0) this.timer ??= setTimeout(() => this.wake(), wait);
    return wait <= 0;
  }

  private readonly grant: Grant = (tournament) => {
    this.granted = tournament;
    this.wake();
  };

  private wake(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.onReady();
  }
}
