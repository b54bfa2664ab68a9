/** A pure function on plain data. It should return what it has once `shouldStop` says so. */
export type Job = (input: never, shouldStop: () => boolean) => unknown;

export type Jobs = Record<string, Job>;

/** The message that asks a thread to run a job. */
export interface Task {
  name: string;
  input: unknown;
  /** When the job should stop, on the clock of `threadTime`. */
  stopAt: number;
  /** How long the job may run, counted from its start in the thread. */
  limitMs?: number;
}

/** A clock that is the same in every thread, and is never set back. */
export function threadTime(): number {
  return performance.timeOrigin + performance.now();
}

/** Makes the function that a worker's file must export as its default. */
export function workOn(jobs: Jobs): (task: Task) => unknown {
  return ({ name, input, stopAt, limitMs = Infinity }) => {
    const end = Math.min(stopAt, threadTime() + limitMs);
    return jobs[name]!(input as never, () => threadTime() >= end);
  };
}

/** A job gave no result. The error never holds what the job threw, which may quote secrets. */
export class NoResult extends Error {
  override name = 'NoResult';

  constructor(
    readonly reason: 'full' | 'late' | 'failed' | 'dropped',
    job: string,
  ) {
    super(`The job ${job} gave no result: ${reason}.`);
  }
}
