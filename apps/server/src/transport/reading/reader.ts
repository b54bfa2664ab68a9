import { unlessRefused } from '@gaigel/refusal';
import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import { GqlExecutionContext } from '@nestjs/graphql';
import type { Call } from '../../core/threads/calls';
import type { RemoteServices } from '../../core/threads/remote-services';
import { BOUNDS } from '../limits/bounds';
import { CallerSemaphore } from '../scheduling/semaphores';
import type { Task } from '../scheduling/task';
import { type Parcel, unpack } from './parcels';
import { type ReaderSetup, startReaderProcess } from './reader-process';

/** Gives a resolver the reader's services, to be typed as its feature's `reads.ts` says. Their time is charged to the caller. */
export const Reads = createParamDecorator(
  (_: unknown, context: ExecutionContext): object =>
    GqlExecutionContext.create(context).getContext<{ reads: object }>().reads,
);

/** Runs the features' reads in a separate process, and charges their time to the callers. */
export class Reader {
  /** The time since the start during which at least one read was running. */
  busyMs = 0;

  private readonly process: RemoteServices;
  private readonly semaphore = new CallerSemaphore({
    perCaller: BOUNDS.readsPerCaller,
    perAddress: BOUNDS.readsPerAddress,
  });
  private running = 0;
  /** This clock runs slower the more reads share the process, so that nobody is charged for waiting behind others. */
  private sharedClock = 0;
  private clockReadAt = 0;

  constructor(setup: ReaderSetup) {
    this.process = startReaderProcess(setup);
  }

  servicesFor(task: Task): object {
    const serviceNamed = (service: string): object =>
      new Proxy(
        {},
        {
          get:
            (_, method: string) =>
            (...args: unknown[]) =>
              this.read(task, { service, method, args }),
        },
      );
    return new Proxy({}, { get: (_, service: string) => serviceNamed(service) });
  }

  /** Makes a call that frees something in the reader. It is charged to nobody, and never fails. */
  async cleanUp(call: Call): Promise<void> {
    await this.process.call(call).catch(() => undefined);
  }

  /** The process only reads, so ending it at once loses nothing. */
  close(): Promise<void> {
    return this.process.close();
  }

  private async read(task: Task, call: Call): Promise<unknown> {
    const release = await this.semaphore.acquire(task.caller);
    let parcel: Parcel;
    try {
      // The read begins in a step of its own, so that a long queue of refused or cancelled reads does not unwind
      // without a break.
      await task.turn();
      if (task.isStoppedByAllowance) unlessRefused(task.overdraft());
      parcel = await this.timed(task, call);
    } finally {
      release();
    }
    if (!('bytes' in parcel)) {
      // A task moves to the queue of its new kind only at the end of a step. It unpacks nothing until its turn comes
      // there.
      await task.pause();
      task.kind = 'bulky';
      await task.turn();
    }
    return unpack(parcel, () => task.pause());
  }

  private async timed(task: Task, call: Call): Promise<Parcel> {
    const start = this.readClock();
    this.running++;
    try {
      return await this.process.call<Parcel>(call);
    } finally {
      task.charge(this.readClock() - start);
      this.running--;
    }
  }

  private readClock(): number {
    const now = performance.now();
    if (this.running > 0) {
      this.busyMs += now - this.clockReadAt;
      this.sharedClock += (now - this.clockReadAt) / this.running;
    }
    this.clockReadAt = now;
    return this.sharedClock;
  }
}
