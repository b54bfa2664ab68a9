import { getPriority } from 'node:os';
import { Piscina } from 'piscina';
import { type Jobs, NoResult, type Task, threadTime } from './job';

export interface PoolOptions {
  /** A built module whose default export is `workOn(jobs)`. */
  file: string;
  threads: number;
  /** A thread that is busy with one job for this long is taken for stuck, and replaced. */
  stuckMs?: number;
  /** How long a thread takes no spare job after one that took so long. */
  restMsAfter?: (workedMs: number) => number;
}

/** Beyond this many urgent jobs in line for each thread, the pool is full. */
export const WAITING_PER_THREAD = 4;
const STUCK_MS = 30_000;
const IDLE_MS = 60_000;
/** The share of its time after which an urgent job is asked to finish, so that its result still arrives. */
const WORKING_SHARE = 0.75;
/** Lets the tables' thread and its helpers go first. Elsewhere than on Linux it could lower the whole process. */
const NICENESS = process.platform === 'linux' ? Math.max(5, 10 - getPriority()) : 0;

interface QueuedJob {
  task: Task;
  resolve(output: unknown): void;
  fail(reason: NoResult['reason']): void;
}

type Input<Job extends Jobs[string]> = Parameters<Job>[0];

/**
 * Runs named jobs in threads, which start when they are first needed. The lines are kept here, because
 * piscina's own queue has no priorities for tasks that can be aborted, and an abort there kills a thread.
 */
export class WorkerPool<Known extends Jobs> {
  private readonly piscina: Piscina<Task, unknown>;
  private readonly urgentQueue = new Set<QueuedJob>();
  private readonly patientQueue = new Set<QueuedJob>();
  private readonly spareQueue = new Set<QueuedJob>();
  private readonly running = new Set<QueuedJob>();
  private restingThreads = 0;
  private closed = false;

  constructor(private readonly options: PoolOptions) {
    this.piscina = new Piscina({
      filename: options.file,
      minThreads: 0,
      maxThreads: options.threads,
      idleTimeout: IDLE_MS,
      niceIncrement: NICENESS,
      execArgv: [],
      recordTiming: false,
    });
    // A thread could not start. Piscina would leave the jobs that wait for it waiting.
    this.piscina.on('error', () => void this.piscina.destroy());
  }

  get startedThreads(): number {
    return this.piscina.threads.length;
  }

  get jobCounts(): Record<'urgent' | 'patient' | 'spare' | 'running', number> {
    return {
      urgent: this.urgentQueue.size,
      patient: this.patientQueue.size,
      spare: this.spareQueue.size,
      running: this.running.size,
    };
  }

  /** For a job that somebody is waiting for. It goes first, and settles within `deadlineMs`. */
  urgent<Name extends keyof Known & string>(
    name: Name,
    input: Input<Known[Name]>,
    { deadlineMs, signal }: { deadlineMs: number; signal?: AbortSignal },
  ): Promise<ReturnType<Known[Name]>> {
    if (this.urgentQueue.size >= WAITING_PER_THREAD * this.options.threads) {
      return Promise.reject(new NoResult('full', name));
    }
    const task = { name, input, stopAt: threadTime() + deadlineMs * WORKING_SHARE };
    return this.order(this.urgentQueue, task, signal, deadlineMs);
  }

  /** For one small part of a long piece of work. It waits until no urgent job does, and is never cut short. */
  patient<Name extends keyof Known & string>(
    name: Name,
    input: Input<Known[Name]>,
    { signal }: { signal?: AbortSignal } = {},
  ): Promise<ReturnType<Known[Name]>> {
    return this.order(this.patientQueue, { name, input, stopAt: Infinity }, signal);
  }

  /** For a job that nobody is waiting for. It goes last, and is asked to finish once it has run for `limitMs`. */
  spare<Name extends keyof Known & string>(
    name: Name,
    input: Input<Known[Name]>,
    { limitMs, signal }: { limitMs: number; signal?: AbortSignal },
  ): Promise<ReturnType<Known[Name]>> {
    return this.order(this.spareQueue, { name, input, stopAt: Infinity, limitMs }, signal);
  }

  /** Drops every job, running or not. */
  async close(): Promise<void> {
    this.closed = true;
    for (const order of [...this.urgentQueue, ...this.patientQueue, ...this.spareQueue, ...this.running])
      order.fail('dropped');
    await this.piscina.destroy();
  }

  private order<Output>(
    queue: Set<QueuedJob>,
    task: Task,
    signal: AbortSignal | undefined,
    deadlineMs?: number,
  ): Promise<Output> {
    if (this.closed || signal?.aborted) return Promise.reject(new NoResult('dropped', task.name));
    return new Promise((resolve, reject) => {
      const drop = (): void => order.fail('dropped');
      const timer = deadlineMs === undefined ? undefined : setTimeout(() => order.fail('late'), deadlineMs);
      const forget = (): void => {
        queue.delete(order);
        clearTimeout(timer);
        signal?.removeEventListener('abort', drop);
      };
      const order: QueuedJob = {
        task,
        resolve(output) {
          forget();
          resolve(output as Output);
        },
        fail(reason) {
          forget();
          reject(new NoResult(reason, task.name));
        },
      };
      signal?.addEventListener('abort', drop);
      queue.add(order);
      this.startNext();
    });
  }

  private startNext(): void {
    const queue = [this.urgentQueue, this.patientQueue].find(({ size }) => size > 0) ?? this.spareQueue;
    const [order] = queue;
    const isSpare = queue === this.spareQueue;
    if (!order || this.running.size + (isSpare ? this.restingThreads : 0) >= this.options.threads) return;
    queue.delete(order);
    void this.run(order, isSpare);
  }

  private async run(order: QueuedJob, isSpare: boolean): Promise<void> {
    const start = performance.now();
    const stuck = new AbortController();
    const timer = setTimeout(() => stuck.abort(), this.options.stuckMs ?? STUCK_MS);
    this.running.add(order);
    try {
      order.resolve(await this.piscina.run(order.task, { signal: stuck.signal }));
    } catch {
      order.fail('failed');
    }
    clearTimeout(timer);
    this.running.delete(order);
    if (isSpare) this.rest(this.options.restMsAfter?.(performance.now() - start) ?? 0);
    this.startNext();
  }

  private rest(ms: number): void {
    if (ms === 0) return;
    this.restingThreads++;
    setTimeout(() => {
      this.restingThreads--;
      this.startNext();
    }, ms).unref();
  }
}
