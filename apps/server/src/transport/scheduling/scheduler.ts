import { type EventLoopUtilization, performance } from 'node:perf_hooks';
import type { Rate } from '@gaigel/settings';
import { LRUCache } from 'lru-cache';
import { Budget, type BudgetSize } from './budget';
import { FairQueue, type Level } from './fair-queue';
import { type Budgets, type Caller, Task, type TaskKind, type TaskScheduler } from './task';

/** Background work gives the thread back after this long. */
const SLICE_MS = 1;
/**
 * Bulky tasks and feeds take turns only this often, so that few hold their data at once. Collecting that data would
 * hold up the tables.
 */
const LONG_QUANTUM_MS = 50;
/** Play gives the thread back after this long, so that new messages and the log are still read. */
const PLAY_PER_ITERATION_MS = 5;
/** People count as playing for this long after a step of theirs. */
const PLAYING_MS = 3000;
/**
 * A write counts as this much longer than its step, because the log, the store and the projector work on it later,
 * on the same cores.
 */
const WRITE_MS = 3;
/** While people play, the thread idles this many times as long as background work has taken. */
const REST_PER_WORK = 3;
/** A bulky task's time counts this many times. Its data survives garbage collections, which makes them long pauses. */
const BULKY_WEIGHT = 2;
/**
 * Even if play leaves the thread no idle time, a rest ends once it has lasted this many times as long as the
 * background work.
 */
const MAX_REST_PER_WORK = 8;
/** No rest lasts longer than this, so that one stall of the machine does not stop all background work. */
const MAX_REST_MS = 50;

/**
 * Each caller's budget for play is far more than a person needs. Past it, their play waits with the background
 * work.
 */
const CALLER_PLAY_BUDGET: BudgetSize = { burstMs: 10, share: 0.02 };
/** Each address has a budget for play too, which applies only while people play at another address. */
const ADDRESS_PLAY_BUDGET: BudgetSize = { burstMs: 50, share: 0.2 };
const REMEMBERED_BUDGETS = 50_000;

const SETTLED = Promise.resolve();

/** Holds what is counted for each caller or address, and opens it at the first use. */
function accounts<Account extends object>(open: () => Account): LRUCache<string, Account> {
  return new LRUCache({ max: REMEMBERED_BUDGETS, memoMethod: open });
}

function enter(top: Level, task: Task): void {
  const { address, key } = task.caller;
  const { kind } = task;
  top
    .member(address, SLICE_MS)
    .member(kind, SLICE_MS)
    .member(key, kind === 'bulky' ? LONG_QUANTUM_MS : SLICE_MS)
    .member(task, kind === 'brief' ? SLICE_MS : LONG_QUANTUM_MS);
}

/**
 * Shares out the main thread. Play runs at once. Everything else is background work, which gets one slice in each
 * iteration of the event loop. While people play, the thread then idles for a while.
 */
export class Scheduler implements TaskScheduler {
  /** The time spent on each kind of work since the start. */
  readonly spentMs = { play: 0, background: 0 };

  private readonly play = new FairQueue(enter);
  private readonly background = new FairQueue(enter);
  private readonly callers: LRUCache<string, Omit<Budgets, 'addressPlay'>>;
  private readonly addressesPlay = accounts(() => new Budget(ADDRESS_PLAY_BUDGET));
  private readonly lastPlay = { address: '', at: -Infinity, elsewhereAt: -Infinity };

  /** A round is the steps that follow each other without a break. */
  private isInRound = false;
  private readonly afterThisRound: (() => void)[] = [];
  private running: Task | null = null;
  private runningFrom = this.play;
  private stepStart = 0;
  private runningKind: TaskKind = 'brief';

  private playLeftMs = PLAY_PER_ITERATION_MS;
  private sliceLeftMs = 0;
  private unrestedMs = 0;
  private isResting = false;
  private isIterationAwaited = false;

  /** `allowance` gives each caller `count` milliseconds in every `seconds` seconds. */
  constructor(allowance: Rate | null) {
    const size = allowance && { burstMs: allowance.count, share: allowance.count / allowance.seconds / 1000 };
    this.callers = accounts(() => ({
      play: new Budget(CALLER_PLAY_BUDGET),
      allowance: size && new Budget(size),
    }));
  }

  taskFor(caller: Caller): Task {
    const { play, allowance } = this.callers.memo(caller.key);
    return new Task(this, caller, { play, allowance, addressPlay: this.addressesPlay.memo(caller.address) });
  }

  /** Calls back before the thread turns to anything else. */
  afterRound(callback: () => void): void {
    if (this.isInRound) this.afterThisRound.push(callback);
    else process.nextTick(callback);
  }

  enqueue(task: Task): void {
    this.queueFor(task, performance.now()).add(task);
    if (this.isInRound) return;
    if (this.play.isEmpty || this.playLeftMs <= 0) this.awaitIteration();
    else {
      this.isInRound = true;
      // The step starts on the next tick, so that all the records of one read from the log make one update.
      process.nextTick(this.startStep);
    }
  }

  isRunning(task: Task): boolean {
    return this.running === task;
  }

  isSliceOver(): boolean {
    const ms = performance.now() - this.stepStart;
    // A request that has turned out not to be play goes on in the background.
    return this.runningFrom === this.play ? ms >= SLICE_MS || !this.running!.isPlay : ms >= this.sliceLeftMs;
  }

  noteWrite(): void {
    if (this.runningFrom === this.background && this.arePeoplePlaying()) this.unrestedMs += WRITE_MS;
  }

  /**
   * Returns how long background work in another thread should rest. A low priority does not keep it from slowing
   * the services on this machine.
   */
  restMsAfter(workedMs: number): number {
    return this.arePeoplePlaying() ? workedMs * REST_PER_WORK : 0;
  }

  private arePeoplePlaying(): boolean {
    return performance.now() - this.lastPlay.at < PLAYING_MS;
  }

  private queueFor({ isPlay, budgets, caller: { address } }: Task, now: number): FairQueue<Task> {
    if (!isPlay || budgets.play.msInDebt(now) > 0) return this.background;
    const { lastPlay } = this;
    const othersPlay = now - (lastPlay.address === address ? lastPlay.elsewhereAt : lastPlay.at) < PLAYING_MS;
    return othersPlay && budgets.addressPlay.msInDebt(now) > 0 ? this.background : this.play;
  }

  private awaitIteration(): void {
    if (!this.isIterationAwaited) setImmediate(this.startIteration);
    this.isIterationAwaited = true;
  }

  private readonly startIteration = (): void => {
    this.isIterationAwaited = false;
    this.playLeftMs = PLAY_PER_ITERATION_MS;
    this.sliceLeftMs = this.isResting ? 0 : SLICE_MS;
    this.isInRound = true;
    this.startStep();
  };

  private readonly startStep = (): void => {
    const mayPlay = !this.play.isEmpty && this.playLeftMs > 0;
    if (!mayPlay && (this.background.isEmpty || this.sliceLeftMs <= 0)) {
      this.endRound();
      return;
    }
    this.runningFrom = mayPlay ? this.play : this.background;
    this.running = this.runningFrom.first();
    this.runningKind = this.running.kind;
    this.stepStart = performance.now();
    // Node runs a tick only once no promise is left to settle. Batched lookups take one more tick to be sent.
    void SETTLED.then(mayPlay ? this.endAfterOneTick : this.endAfterTwoTicks);
    this.running.runStep();
  };

  private readonly endAfterOneTick = (): void => process.nextTick(this.endStep);

  private readonly endAfterTwoTicks = (): void =>
    process.nextTick(() => void SETTLED.then(this.endAfterOneTick));

  private readonly endStep = (): void => {
    const task = this.running!;
    const queue = this.runningFrom;
    const now = performance.now();
    const ms = now - this.stepStart;
    this.running = null;
    task.endStep();
    task.budgets.allowance?.spend(ms, now);
    if (queue === this.play) this.notePlay(task, ms, now);
    else this.noteBackground(ms);

    const next = task.hasSteps ? this.queueFor(task, now) : null;
    const stays = next === queue && task.kind === this.runningKind;
    queue.served(ms, stays);
    if (!stays) next?.add(task);
    this.startStep();
  };

  private notePlay({ budgets, caller: { address } }: Task, ms: number, now: number): void {
    this.spentMs.play += ms;
    this.playLeftMs -= ms;
    // What a step takes beyond its slice is mostly a garbage collection, which must not cost a person their place.
    const ownMs = Math.min(ms, SLICE_MS);
    budgets.play.spend(ownMs, now);
    budgets.addressPlay.spend(ownMs, now);
    const { lastPlay } = this;
    if (lastPlay.address !== address) lastPlay.elsewhereAt = lastPlay.at;
    lastPlay.address = address;
    lastPlay.at = now;
  }

  private noteBackground(ms: number): void {
    this.spentMs.background += ms;
    this.sliceLeftMs -= ms;
    if (!this.arePeoplePlaying()) return;
    this.unrestedMs += this.runningKind === 'bulky' ? ms * BULKY_WEIGHT : ms;
    if (this.unrestedMs < SLICE_MS) return;
    this.sliceLeftMs = 0;
    this.isResting = true;
    this.rest(performance.eventLoopUtilization());
  }

  /**
   * Pauses background work. The pause counts only idle time, so that whatever the last slice has set off is done
   * before the next begins.
   */
  private rest(since: EventLoopUtilization): void {
    setTimeout(() => {
      const { idle, active } = performance.eventLoopUtilization(since);
      if (
        idle < this.unrestedMs * REST_PER_WORK &&
        idle + active < Math.min(this.unrestedMs * MAX_REST_PER_WORK, MAX_REST_MS)
      ) {
        this.rest(since);
        return;
      }
      this.unrestedMs = 0;
      this.isResting = false;
      this.awaitIteration();
    }, 1);
  }

  private endRound(): void {
    this.isInRound = false;
    this.sliceLeftMs = 0;
    const hasPlayed = this.playLeftMs < PLAY_PER_ITERATION_MS;
    if (hasPlayed || (!this.background.isEmpty && !this.isResting)) this.awaitIteration();
    for (const callback of this.afterThisRound.splice(0)) callback();
  }
}
