/** A pure function on plain data. It should return what it has once `shouldStop` says so. */
export type Job = (input: never, shouldStop: () => boolean) => unknown;

export type Jobs = Record<string, Job>;

/** What is sent to a thread. */
export interface Task {
  name: string;
  input: unknown;
  /** As `threadTime` counts. */
  stopAt: number;
  /** Counted from its start in the thread. */
  limitMs?: number;
}

/** The same in every thread, and never set back. */
export function threadTime(): number {
  return performance.timeOrigin + performance.now();
}

/** The default export of a worker's file. */
export function workOn(jobs: Jobs): (task: Task) => unknown {
  return ({ name, input, stopAt, limitMs = Infinity }) => {
    const end = Math.min(stopAt, threadTime() + limitMs);
    return jobs[name]!(input as never, () => threadTime() >= end);
  };
}

/** It never holds what a job threw, which may quote cards. */
export class NoResult extends Error {
  override name = 'NoResult';

  constructor(
    readonly reason: 'full' | 'late' | 'failed' | 'dropped',
    job: string,
  ) {
    super(`The job ${job} gave no result: ${reason}.`);
  }
}
