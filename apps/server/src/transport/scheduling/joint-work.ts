import type { Task } from './task';

/** What a piece of work needs in order to run in steps. */
export type Pace = Pick<Task, 'isCancelled' | 'mustYield' | 'schedule' | 'pause'>;

/**
 * Runs work that several tasks wait for. Each step runs in the turn of whichever comes first, so a caller who is slow
 * on purpose cannot hold up the others.
 */
export class JointTask implements Pace {
  private readonly members: Task[] = [];
  /** The members that have not yet asked for a turn. */
  private readonly idle: Task[] = [];
  private readonly steps: (() => void)[] = [];
  private hasEnded = false;

  constructor(private running: Task) {
    this.join(running);
  }

  /** Whether it was cancelled, or all its members were. That is final, since a part of the work may be missing. */
  get isCancelled(): boolean {
    return (this.hasEnded ||= this.members.every((member) => member.isCancelled));
  }

  join(member: Task): void {
    this.members.push(member);
    this.idle.push(member);
    this.askForTurns();
  }

  cancel(): void {
    this.hasEnded = true;
  }

  mustYield(): boolean {
    return this.running.mustYield();
  }

  schedule(step: () => void): void {
    this.steps.push(step);
    this.askForTurns();
  }

  async pause(): Promise<void> {
    if (this.mustYield()) await new Promise<void>((resolve) => this.schedule(resolve));
  }

  private askForTurns(): void {
    if (this.steps.length === 0) return;
    for (const member of this.idle.splice(0)) member.schedule(() => this.runStepAs(member));
  }

  private runStepAs(member: Task): void {
    this.running = member;
    this.steps.shift()?.();
    this.idle.push(member);
    this.askForTurns();
  }
}

/**
 * Does a piece of work once for all who ask for it while it is under way. The scheduler lets callers take turns, so a
 * crowd would otherwise begin it many times before the first had finished. No result is kept.
 */
export class JointWork<Key, Result> {
  private readonly underWay = new Map<Key, { task: JointTask; result: Promise<Result> }>();

  run(key: Key, member: Task, work: (task: JointTask) => Promise<Result>): Promise<Result> {
    const begun = this.underWay.get(key);
    begun?.task.join(member);
    if (begun) return begun.result;
    const task = new JointTask(member);
    const result = work(task).finally(() => this.underWay.delete(key));
    this.underWay.set(key, { task, result });
    return result;
  }
}
