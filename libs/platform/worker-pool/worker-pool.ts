import { getPriority } from 'node:os';
import { Piscina } from 'piscina';
import { type Jobs, NoResult, type Task, threadTime } from './job';

export interface PoolOptions {
  /** A built module whose default export is `workOn(jobs)`. */
  file: string;
  threads: number;
  /** A thread that is busy with one job for this long is taken for stuck, and replaced. */
  stuckMs?: number;
  /** How long a thread rests from spare jobs after one that took the given time. */
  restMsAfter?: (workedMs: number) => number;
}

/** The pool is full once this many urgent jobs are waiting for each thread. */
export const WAITING_PER_THREAD = 4;
const STUCK_MS = 30_000;
const IDLE_MS = 60_000;
/** The share of its time after which an urgent job is asked to finish, so that its result still arrives. */
const WORKING_SHARE = 0.75;
/**
 * The threads get a low priority, so that the main thread and its helpers go first. Outside Linux, that could lower
 * the whole process.
 */
const NICENESS = process.platform === 'linux' ? Math.max(5, 10 - getPriority()) : 0;

interface QueuedJob {
  task: Task;
  resolve(output: unknown): void;
  fail(reason: NoResult['reason']): void;
}

type Input<Job extends Jobs[string]> = Parameters<Job>[0];

/**
 * Runs named jobs in threads, which start when they are first needed. The queues are kept here, because piscina's own
 * queue has no priorities for tasks that can be aborted, and an abort there kills a thread.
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
    // A thread could not start. Destroying the pool fails the jobs that Piscina would leave waiting for it.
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

  /** Runs a job that somebody is waiting for. It goes first, and settles within `deadlineMs`. */
  urgent<Name extends keyof Known & string>(
    name: Name,
    input: Input<Known[Name]>,
    { deadlineMs, signal }: { deadlineMs: number; signal?: AbortSignal },
  ): Promise<ReturnType<Known[Name]>> {
    if (this.urgentQueue.size >= WAITING_PER_THREAD * this.options.threads) {
      return Promise.reject(new NoResult('full', name));
    }
    const task = { name, input, stopAt: threadTime() + deadlineMs * WORKING_SHARE };
    return this.enqueue(this.urgentQueue, task, signal, deadlineMs);
  }

  /** Runs one small part of a long piece of work. It waits until no urgent job does, and is never cut short. */
  patient<Name extends keyof Known & string>(
    name: Name,
    input: Input<Known[Name]>,
    { signal }: { signal?: AbortSignal } = {},
  ): Promise<ReturnType<Known[Name]>> {
    return this.enqueue(this.patientQueue, { name, input, stopAt: Infinity }, signal);
  }

  /** Runs a job that nobody is waiting for. It goes last, and is asked to finish once it has run for `limitMs`. */
  spare<Name extends keyof Known & string>(
    name: Name,
    input: Input<Known[Name]>,
    { limitMs, signal }: { limitMs: number; signal?: AbortSignal },
  ): Promise<ReturnType<Known[Name]>> {
    return this.enqueue(this.spareQueue, { name, input, stopAt: Infinity, limitMs }, signal);
  }

  /** Drops every job, running or not. */
  async close(): Promise<void> {
    this.closed = true;
    for (const job of [...this.urgentQueue, ...this.patientQueue, ...this.spareQueue, ...this.running])
      job.fail('dropped');
    await this.piscina.destroy();
  }

  private enqueue<Output>(
    queue: Set<QueuedJob>,
    task: Task,
    signal: AbortSignal | undefined,
    deadlineMs?: number,
  ): Promise<Output> {
    if (this.closed || signal?.aborted) return Promise.reject(new NoResult('dropped', task.name));
    return new Promise((resolve, reject) => {
      const drop = (): void => job.fail('dropped');
      const timer = deadlineMs === undefined ? undefined : setTimeout(() => job.fail('late'), deadlineMs);
      const forget = (): void => {
        queue.delete(job);
        clearTimeout(timer);
        signal?.removeEventListener('abort', drop);
      };
      const job: QueuedJob = {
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
      queue.add(job);
      this.startNext();
    });
  }

  private startNext(): void {
    const queue = [this.urgentQueue, this.patientQueue].find(({ size }) => size > 0) ?? this.spareQueue;
    const [job] = queue;
    const isSpare = queue === this.spareQueue;
    if (!job || this.running.size + (isSpare ? this.restingThreads : 0) >= this.options.threads) return;
    queue.delete(job);
    void this.run(job, isSpare);
  }

  private async run(job: QueuedJob, isSpare: boolean): Promise<void> {
    const start = performance.now();
    const stuck = new AbortController();
    const timer = setTimeout(() => stuck.abort(), this.options.stuckMs ?? STUCK_MS);
    this.running.add(job);
    try {
      job.resolve(await this.piscina.run(job.task, { signal: stuck.signal }));
    } catch {
      job.fail('failed');
    }
    clearTimeout(timer);
    this.running.delete(job);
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
