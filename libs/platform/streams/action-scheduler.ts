import { Refusal } from '@gaigel/refusal';
import type { LiveNode } from './live-node';
import type { StreamKind } from './stream-kind';

/**
 * The node that wrote a stream's last commit acts first. The other nodes wait between this time and twice this time.
 */
const STAGGER_MS = 1000;
const RETRY_MS = 1000;
const MAX_TIMER_MS = 2 ** 31 - 1;

export interface PendingAction {
  /** When the action is due, in the stream's own time; see `StreamClock`. */
  dueAt: number;
  /** `isCurrent` turns false when the stream moves on or the scheduler stops. */
  perform(isCurrent: () => boolean): Promise<void>;
}

/** Keeps one timer per stream for what the server must do next. Every node does so; the log picks the winner. */
export class ActionScheduler<State> {
  private readonly timers = new Map<string, NodeJS.Timeout>();
  private readonly stopObserving: () => void;
  private stopped = false;

  constructor(
    private readonly node: LiveNode,
    private readonly kind: StreamKind<State>,
    private readonly actionOf: (stream: string, state: State) => PendingAction | null,
  ) {
    this.stopObserving = node.streams.observe({ changed: (stream) => this.schedule(stream) });
    node.readiness.on('caughtUp', this.scheduleAll);
    this.scheduleAll();
  }

  stop(): void {
    this.stopped = true;
    this.stopObserving();
    this.node.readiness.off('caughtUp', this.scheduleAll);
    for (const timer of this.timers.values()) clearTimeout(timer);
    this.timers.clear();
  }

  readonly scheduleAll = (): void => {
    for (const [stream] of this.node.streams.statesOf(this.kind)) this.schedule(stream);
  };

  /** Sets the stream's timer anew. Call it when its action depends on something outside the stream that has changed. */
  schedule(stream: string, notBefore = 0): void {
    if (!stream.startsWith(this.kind.prefix)) return;
    clearTimeout(this.timers.get(stream));
    const state =
      this.stopped || !this.node.isReady ? null : this.node.streams.readableStateOf(this.kind, stream);
    const action = state && this.actionOf(stream, state);
    if (!action) {
      this.timers.delete(stream);
      return;
    }

    const stagger = this.node.streams.hasOwnHead(stream) ? 0 : STAGGER_MS * (1 + Math.random());
    const wait = Math.max(action.dueAt, notBefore) - this.node.streams.timeOf(stream);
    const delay = Math.min(Math.max(wait, 0) + stagger, MAX_TIMER_MS);
    const timer = setTimeout(() => void this.perform(stream, action, timer, delay > 0), delay);
    this.timers.set(stream, timer);
  }

  private async perform(
    stream: string,
    action: PendingAction,
    timer: NodeJS.Timeout,
    waited: boolean,
  ): Promise<void> {
    const isCurrent = (): boolean => this.timers.get(stream) === timer;
    const now = (): number => this.node.streams.timeOf(stream);
    try {
      // Catch up first: a command may have come in time at another node, or been held up by an outage of the log.
      if (waited) await this.node.follower.catchUp(stream);
      if (isCurrent() && this.node.isReady && now() >= action.dueAt - 1) await action.perform(isCurrent);
    } catch (error) {
      if (error instanceof Refusal && error.code === 'UNAVAILABLE') this.node.readiness.interrupt();
      else this.node.logger.error({ err: error, stream }, 'A scheduled action failed');
    }
    if (isCurrent()) this.schedule(stream, now() + RETRY_MS);
  }
}
