import { Refusal } from '@gaigel/refusal';
import type { GraphQLError, GraphQLFormattedError, GraphQLSchema } from 'graphql';
import { execute, type Run } from '../execution/execute';
import type { Json } from '../execution/json';
import type { Credentials } from '../graphql/caller';
import { type ErrorFormatter, errorOf } from '../graphql/errors';
import { limitsOfField } from '../graphql/field-limits';
import { noteRequestOf } from '../graphql/request-id';
import { type Request, RequestGuard } from '../guard/request-guard';
import { BOUNDS } from '../limits/bounds';
import { hashesPassword } from '../limits/mutation-rates';
import { holderOf, type Sender } from '../limits/sender';
import { type Release, Slots } from '../limits/slots';
import type { Reader } from '../reading/reader';
import type { Scheduler } from '../scheduling/scheduler';
import { CallerSemaphore } from '../scheduling/semaphores';
import type { Task } from '../scheduling/task';
import { OperationContext } from './operation-context';

const FULL_QUEUE_RETRY_MS = 1000;

export interface OpenRequest extends Sender {
  /** Call it once the answer has left, or the subscription has begun. It is safe to call twice. */
  close: Release;
}

export interface Prepared extends Run {
  context: OperationContext;
  cost: number;
  /** Whether the request is cheap and comes from a person, as it must be to count as play. */
  mayBePlay: boolean;
}

export type Refused = { errors: readonly GraphQLError[] };

function isPerson(credentials: Credentials): boolean {
  return credentials !== null && !(credentials instanceof Refusal) && !credentials.isBot;
}

/** Takes each request through its queue, the guard and the executor, for both transports. */
export class Requests {
  private readonly guard = new RequestGuard();
  private readonly underWay = new Slots('requests under way', {
    perPlayer: BOUNDS.requestsPerPlayer,
    perAddress: BOUNDS.requestsPerAddress,
  });
  /**
   * Limits how many expensive operations run at once. Their answers can be large, and each is held in memory until
   * it has been sent.
   */
  private readonly expensive = new CallerSemaphore({
    perCaller: BOUNDS.expensivePerCaller,
    perAddress: BOUNDS.expensivePerAddress,
  });
  /**
   * Limits how many password checks run at once. All hashes wait in one queue, which a burst from one address must
   * not fill.
   */
  private readonly hashing = new CallerSemaphore({
    perCaller: BOUNDS.passwordsPerAddress,
    perAddress: BOUNDS.passwordsPerAddress,
  });

  constructor(
    private readonly scheduler: Scheduler,
    private readonly reader: Reader,
    readonly formatError: ErrorFormatter,
  ) {}

  get count(): number {
    return this.underWay.total;
  }

  open({ requestId, address, credentials }: Omit<Sender, 'task'>): OpenRequest | Refusal {
    const close = this.underWay.take(holderOf({ address, credentials }));
    if (close instanceof Refusal)
      return new Refusal('RATE_LIMITED', close.message, { retryAfterMs: FULL_QUEUE_RETRY_MS });
    return { requestId, address, credentials, task: this.taskFor(address, credentials), close };
  }

  /** Creates a request's task. A person's request counts as play until it has been read, since it may be a move. */
  taskFor(address: string, credentials: Credentials): Task {
    const task = this.scheduler.taskFor({ address, key: holderOf({ address, credentials }).key });
    task.isPlay = isPerson(credentials);
    return task;
  }

  /** Checks a request and prepares it to run. A request that is refused is also closed. */
  async prepare(schema: GraphQLSchema, payload: Request, request: OpenRequest): Promise<Prepared | Refused> {
    let outcome: Prepared | Refused | undefined;
    try {
      return (outcome = await this.check(schema, payload, request));
    } finally {
      if (outcome === undefined || 'errors' in outcome) request.close();
    }
  }

  private async check(schema: GraphQLSchema, request: Request, sender: Sender): Promise<Prepared | Refused> {
    const { requestId, address, credentials, task } = sender;
    await task.turn();
    // A document that must first be checked is background work, whatever it turns out to be.
    task.isPlay = false;
    const verdict = await this.guard.check(schema, request, task);
    if ('errors' in verdict) return verdict;

    const { operation, variables, cost } = verdict;
    task.isCancellable = !operation.isMutation;
    task.isStoppedByAllowance = task.isCancellable && !operation.isSubscription;
    const isCheap = cost <= BOUNDS.expensiveCost;
    // Mutations have rates of their own, and a player who has read too much can still move.
    const overdraft = operation.isMutation && isCheap ? null : task.overdraft();
    if (overdraft) return { errors: [errorOf(overdraft)] };

    const plan = operation.planWith(variables);
    const mayBePlay = isCheap && isPerson(credentials);
    task.isPlay = mayBePlay && plan.rootFields.every(({ definition }) => limitsOfField(definition).isPlay);
    return {
      operation,
      plan,
      variables,
      cost,
      mayBePlay,
      context: new OperationContext(requestId, address, credentials, task, this.reader),
      formatError: (error) => this.formatted(error, requestId),
    };
  }

  /** Runs a query or a mutation. `send` settles once the answer has left. It rejects only if the task is cancelled. */
  async answer(
    run: Prepared,
    send: (json: Json, refusal?: Refusal) => Promise<void> | undefined,
  ): Promise<void> {
    const { task } = run.context;
    task.throwIfCancelled();
    const release = run.cost > BOUNDS.expensiveCost ? await this.expensive.acquire(task.caller) : null;
    try {
      await task.pause();
      // The operations that this one has waited for may have used up the caller's allowance.
      const overdraft = release && task.overdraft();
      if (overdraft) await send(JSON.stringify({ errors: [run.formatError(errorOf(overdraft))] }), overdraft);
      else await send(await this.run(run, task));
    } finally {
      release?.();
    }
  }

  formatted(error: GraphQLError, requestId: string): GraphQLFormattedError {
    noteRequestOf([error], requestId);
    return this.formatError(error.toJSON(), error);
  }

  private async run(run: Prepared, task: Task): Promise<Json> {
    const hashes = run.plan.rootFields.some(({ definition }) => hashesPassword(definition));
    const release = hashes ? await this.hashing.acquire(task.caller) : null;
    if (run.operation.isMutation && !task.isPlay) task.noteWrite();
    // The executor never rejects.
    const { json } = await execute(run);
    release?.();
    task.throwIfCancelled();
    return json;
  }
}
