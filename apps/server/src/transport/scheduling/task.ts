import { Refusal } from '@gaigel/refusal';
import type { Budget } from './budget';

/**
 * Identifies whose work a task is. Time is shared among addresses first, so that more accounts do not buy more of
 * it.
 */
export interface Caller {
  address: string;
  /** Names the player, or all who call from the address without a token. */
  key: string;
}

/** The budgets that a task is charged to. It keeps them at hand, since every step asks for them. */
export interface Budgets {
  play: Budget;
  addressPlay: Budget;
  allowance: Budget | null;
}

/** What a task needs of the scheduler. */
export interface TaskScheduler {
  enqueue(task: Task): void;
  isRunning(task: Task): boolean;
  isSliceOver(): boolean;
  noteWrite(): void;
}

export class TaskCancelled extends Error {
  override readonly name = 'TaskCancelled';
}

const CANCELLED = new TaskCancelled('The caller has cancelled the request or disconnected.');

/** Rethrows any error but a cancellation, which is no fault. Pass it to `catch`. */
export function unlessCancelled(error: unknown): void {
  if (!(error instanceof TaskCancelled)) throw error;
}

/**
 * This is added to the advised wait. A caller who waited only until their debt was paid would be refused again
 * after one more request.
 */
const RETRY_MARGIN_MS = 1000;

/** A bulky task holds a large result in the heap. A feed is a subscription that has begun to deliver. */
export type TaskKind = 'brief' | 'bulky' | 'feed';

/** One request, subscription or download. It runs in steps: a callback, and the promises that settle from it. */
export class Task {
  /** Whether the task is a person's move, or an update for their seat. Its steps then go before all others. */
  isPlay = false;
  kind: TaskKind = 'brief';
  /** Whether the task ends when its caller has gone. A mutation never does, so that none stops halfway. */
  isCancellable = false;
  /**
   * Whether the task fails once its caller is past their allowance, as a query does. A subscription or a download
   * waits instead.
   */
  isStoppedByAllowance = false;

  private hasCallerGone = false;
  private readonly steps: (() => void)[] = [];
  /**
   * The steps that the running step has put off. They come next, so that a task finishes one part before it begins
   * another.
   */
  private readonly continuations: (() => void)[] = [];

  constructor(
    private readonly scheduler: TaskScheduler,
    readonly caller: Caller,
    readonly budgets: Budgets,
  ) {}

  get isCancelled(): boolean {
    return this.isCancellable && this.hasCallerGone;
  }

  get hasSteps(): boolean {
    return this.steps.length + this.continuations.length > 0;
  }

  /** Whether work must wait for `turn` before it goes on. */
  mustYield(): boolean {
    return !this.scheduler.isRunning(this) || this.scheduler.isSliceOver();
  }

  /** Queues a step. It runs even after a cancellation, so that it can clean up. */
  schedule(step: () => void): void {
    if (this.scheduler.isRunning(this)) this.continuations.push(step);
    else if (this.steps.push(step) === 1) this.scheduler.enqueue(this);
  }

  /** Waits for the task's next turn, so that what follows is a step of its own. It rejects with `TaskCancelled`. */
  turn(): Promise<void> {
    return new Promise((resolve, reject) =>
      this.schedule(() => (this.isCancelled ? reject(CANCELLED) : resolve())),
    );
  }

  /** Yields if the task's slice is over. Await it between the parts of a long computation. */
  async pause(): Promise<void> {
    if (this.mustYield()) await this.turn();
  }

  /**
   * Notes that this step writes to the log. Most of a write's work comes later, so the step counts as longer than
   * it took.
   */
  noteWrite(): void {
    if (this.scheduler.isRunning(this)) this.scheduler.noteWrite();
  }

  /** Charges the caller for time that was spent outside the task's steps, such as in another thread. */
  charge(ms: number): void {
    this.budgets.allowance?.spend(ms, performance.now());
  }

  /** Returns a refusal if the caller has used up their allowance of time, and otherwise null. */
  overdraft(): Refusal | null {
    const debtMs = this.budgets.allowance?.msInDebt(performance.now());
    if (!debtMs) return null;
    const retryAfterMs = Math.ceil(debtMs) + RETRY_MARGIN_MS;
    return new Refusal(
      'RATE_LIMITED',
      `Your requests have taken too much of the server's time. Try again in ${Math.ceil(retryAfterMs / 1000)} s.`,
      { retryAfterMs },
    );
  }

  cancel(): void {
    this.hasCallerGone = true;
  }

  throwIfCancelled(): void {
    if (this.isCancelled) throw CANCELLED;
  }

  /** Only the scheduler calls it. */
  runStep(): void {
    this.steps.shift()!();
  }

  /** Only the scheduler calls it. */
  endStep(): void {
    if (this.continuations.length > 0) this.steps.unshift(...this.continuations.splice(0));
  }
}
