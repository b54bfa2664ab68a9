import { Refusal } from '@gaigel/kernel';
import type { LiveNode } from './live-node';
import type { StreamKind } from './stream-kind';

/**
 * The node that wrote a stream's last commit acts first. The other nodes wait between this time and twice this time.
 */
const STAGGER_MS = 1000;
const RETRY_MS = 1000;
const MAX_TIMER_MS = 2 ** 31 - 1;
/** A distant action is worked out again this long before it is due. */
const NOTICE_MS = 2000;

export interface PendingAction {
  /** When the action is due, in the stream's own time; see `StreamClock`. */
  dueAt: number;
  /** `isCurrent` turns false when the stream moves on or the scheduler stops. */
  perform(isCurrent: () => boolean): Promise<void>;
}

/**
 * What is to be done at a stream. An action that is expensive to work out is given as a function. A node that did
 * not write the last commit calls it only if the stream has not moved on by the time that it may step in.
 */
type Planned = PendingAction | null | (() => PendingAction | null);

interface Timing {
  earliest: number;
  stagger: number;
  /** Whether a reminder has led here. The node must then catch up before it acts, even if the action is overdue. */
  hasWaited: boolean;
}

/** Keeps one timer per stream for what the server must do next. Every node does so; the log picks the winner. */
export class ActionScheduler<State> {
  private readonly timers = new Map<string, NodeJS.Timeout>();
  /** The streams whose action is distant. `at` is by `performance.now`, as the timer is. */
  private readonly reminders = new Map<string, { at: number; timer: NodeJS.Timeout }>();
  private readonly stopObserving: () => void;
  private stopped = false;

  /** `actionOf` may be asked about one state several times, and must not put its action off each time. */
  constructor(
    private readonly node: LiveNode,
    private readonly kind: StreamKind<State>,
    private readonly actionOf: (stream: string, state: State) => Planned,
  ) {
    this.stopObserving = node.streams.observe({ changed: (stream) => this.schedule(stream) });
    node.readiness.on('caughtUp', this.scheduleAll);
    this.scheduleAll();
  }

  stop(): void {
    this.stopped = true;
    this.stopObserving();
    this.node.readiness.off('caughtUp', this.scheduleAll);
    for (const stream of [...this.timers.keys(), ...this.reminders.keys()]) this.forget(stream);
  }

  readonly scheduleAll = (): void => {
    for (const [stream] of this.node.streams.statesOf(this.kind)) this.schedule(stream);
  };

  /** Sets the stream's timer anew. Call it when its action depends on something outside the stream that has changed. */
  schedule(stream: string, { notBefore = 0, hasWaited = false } = {}): void {
    if (!stream.startsWith(this.kind.prefix)) return;
    clearTimeout(this.timers.get(stream));
    const state =
      this.stopped || !this.node.isReady ? null : this.node.streams.readableStateOf(this.kind, stream);
    const planned = state && this.unlessFailed(stream, () => this.actionOf(stream, state));
    if (!planned) {
      this.forget(stream);
      return;
    }

    const stagger = this.node.streams.hasOwnHead(stream) ? 0 : STAGGER_MS * (1 + Math.random());
    const earliest = Math.max(this.node.streams.timeOf(stream), notBefore);
    const arm = (): void => this.arm(stream, planned, { earliest, stagger, hasWaited });
    if (stagger > 0 && typeof planned === 'function') {
      this.forget(stream);
      this.timers.set(stream, setTimeout(arm, stagger));
    } else arm();
  }

  private arm(stream: string, planned: Planned, { earliest, stagger, hasWaited }: Timing): void {
    const action = typeof planned === 'function' ? this.unlessFailed(stream, planned) : planned;
    if (!action) {
      this.forget(stream);
      return;
    }
    const wait = Math.max(action.dueAt, earliest) - this.node.streams.timeOf(stream);
    if (wait > 2 * NOTICE_MS) {
      this.timers.delete(stream);
      this.remindWithin(stream, Math.min(wait - NOTICE_MS, MAX_TIMER_MS));
      return;
    }
    this.forget(stream);
    const delay = Math.max(wait + stagger, 0);
    const waited = hasWaited || delay + stagger > 0;
    const timer = setTimeout(() => void this.perform(stream, action, timer, waited), delay);
    this.timers.set(stream, timer);
  }

  /**
   * Nearly every move puts off a distant action, such as its table's expiry. An earlier reminder then stays, so that
   * the move leaves no timer and no action behind for the garbage collector.
   */
  private remindWithin(stream: string, ms: number): void {
    const at = performance.now() + ms;
    const reminder = this.reminders.get(stream);
    if (reminder && reminder.at <= at) return;
    clearTimeout(reminder?.timer);
    const timer = setTimeout(() => {
      this.reminders.delete(stream);
      this.schedule(stream, { hasWaited: true });
    }, ms);
    this.reminders.set(stream, { at, timer });
  }

  private forget(stream: string): void {
    clearTimeout(this.timers.get(stream));
    clearTimeout(this.reminders.get(stream)?.timer);
    this.timers.delete(stream);
    this.reminders.delete(stream);
  }

  private unlessFailed<Plan>(stream: string, workOut: () => Plan): Plan | null {
    try {
      return workOut();
    } catch (error) {
      this.node.logger.error({ err: error, stream }, 'A scheduled action could not be worked out');
      return null;
    }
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
    if (isCurrent()) this.schedule(stream, { notBefore: now() + RETRY_MS });
  }
}
