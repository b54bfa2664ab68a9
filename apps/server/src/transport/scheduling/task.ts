import { Refusal } from '@gaigel/refusal';
import type { Budget } from './budget';

/** Whose work it is. Time is shared among addresses first, so that more accounts do not buy more of it. */
export interface Caller {
  address: string;
  /** Names the player, or all who call from the address without a token. */
  key: string;
}

/** What a task needs of the scheduler. */
export interface Timekeeper {
  enqueue(task: Task): void;
  isRunning(task: Task): boolean;
  isSliceOver(): boolean;
  noteWrite(): void;
  allowanceOf(caller: Caller): Budget | null;
}

export class TaskCancelled extends Error {
  override readonly name = 'TaskCancelled';
}

const CANCELLED = new TaskCancelled('The caller has gone.');

/** For a `catch`: that the caller has gone is no fault. */
export function unlessCancelled(error: unknown): void {
  if (!(error instanceof TaskCancelled)) throw error;
}

/** A caller who waited only until their debt was paid would be refused again after one more request. */
const RETRY_MARGIN_MS = 1000;

/** A bulky task holds a large result in the heap. A feed is a subscription that has begun to deliver. */
export type TaskKind = 'brief' | 'bulky' | 'feed';

/** One request, subscription or download. It runs in steps: a callback, and the promises that settle from it. */
export class Task {
  /** A person's move, or an update for their seat. Its steps go before all others. */
  isPlay = false;
  kind: TaskKind = 'brief';
  /** A mutation is carried out even if its sender has gone, so that none stops halfway. */
  isCancellable = false;
  /** A query fails once its caller is past their allowance. A subscription or a download waits instead. */
  isStoppedByAllowance = false;

  private hasCallerGone = false;
  private readonly steps: (() => void)[] = [];
  /** What the running step has put off. It comes next, so that a task finishes one part before it begins another. */
  private readonly continuations: (() => void)[] = [];

  constructor(
    private readonly scheduler: Timekeeper,
    readonly caller: Caller,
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

  /** The step runs even after a cancellation, so that it can tidy up. */
  schedule(step: () => void): void {
    if (this.scheduler.isRunning(this)) this.continuations.push(step);
    else if (this.steps.push(step) === 1) this.scheduler.enqueue(this);
  }

  /** What follows is a step of its own. It rejects with `TaskCancelled`. */
  turn(): Promise<void> {
    return new Promise((resolve, reject) =>
      this.schedule(() => (this.isCancelled ? reject(CANCELLED) : resolve())),
    );
  }

  /** Put it between the parts of a long computation. */
  async pause(): Promise<void> {
    if (this.mustYield()) await this.turn();
  }

  /** For a step that writes to the log. Most of its work comes later, so it counts as longer than it took. */
  noteWrite(): void {
    if (this.scheduler.isRunning(this)) this.scheduler.noteWrite();
  }

  /** For time that was spent outside its steps, such as in another thread. */
  charge(ms: number): void {
    this.scheduler.allowanceOf(this.caller)?.spend(ms, performance.now());
  }

  /** Null unless the caller has used up their allowance of time. */
  overdraft(): Refusal | null {
    const debtMs = this.scheduler.allowanceOf(this.caller)?.msInDebt(performance.now());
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
