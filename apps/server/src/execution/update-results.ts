import { TableUpdate } from '@gaigel/live';
import type { ExecutionResult } from 'graphql';
import type { Operation } from './operation';
import type { Run, Runner } from './runner';

/** As JSON, or as it is if it has errors, which are worded and logged for each request. */
export type UpdateResult = string | ExecutionResult;

/** Null if it is not fit for anybody else. */
type Shared = Promise<string | null>;

function written(result: ExecutionResult): UpdateResult {
  return result.errors ? result : JSON.stringify(result);
}

/** Turns subscriptions' events into results. Onlookers who ask the same of an update share one. */
export class UpdateResults {
  readonly totals = { executed: 0, shared: 0 };
  private readonly shared = new WeakMap<TableUpdate, Map<Operation, Map<string, Shared>>>();

  constructor(private readonly runner: Runner) {}

  of(run: Run, event: unknown): UpdateResult | Promise<UpdateResult> {
    return event instanceof TableUpdate && event.isForAnybody
      ? this.share(run, event)
      : this.execute(run, event);
  }

  private execute(run: Run, event: unknown): UpdateResult | Promise<UpdateResult> {
    this.totals.executed++;
    const result = this.runner.run(run, event);
    return result instanceof Promise ? result.then(written) : written(result);
  }

  private async share(run: Run, update: TableUpdate): Promise<UpdateResult> {
    const results = this.resultsOf(update, run.operation);
    const key = JSON.stringify(
      run.operation.variablesBelowRoot.map((name) => ({ is: run.variables?.[name] })),
    );
    const earlier = results.get(key);
    if (earlier) {
      const text = await earlier;
      if (text === null) return this.execute(run, update);
      this.totals.shared++;
      return text;
    }

    // A player's statistics, say, depend on who asks.
    const { timesAskedWho } = run.context;
    const own = Promise.resolve(this.execute(run, update));
    const forOthers = (result: unknown): string | null =>
      typeof result === 'string' && run.context.timesAskedWho === timesAskedWho ? result : null;
    results.set(key, own.then(forOthers, forOthers));
    return own;
  }

  private resultsOf(update: TableUpdate, operation: Operation): Map<string, Shared> {
    const byOperation = this.shared.get(update) ?? new Map<Operation, Map<string, Shared>>();
    const results = byOperation.get(operation) ?? new Map<string, Shared>();
    this.shared.set(update, byOperation.set(operation, results));
    return results;
  }
}
