import { TableUpdate } from '@gaigel/live';
import { type Answer, execute } from './execute';
import type { Json } from './json';
import type { Operation } from './operation';
import type { Prepared } from './requests';

/** One execution that others may use. */
interface Shared {
  address: string;
  /** Undefined while it runs, and null if it is not fit for anybody else. */
  json?: Json | null;
  done: Promise<Answer>;
}

/** Turns subscriptions' events into results. Onlookers who ask the same of an update share one. */
export class UpdateResults {
  readonly totals = { executed: 0, shared: 0 };
  private readonly shared = new WeakMap<TableUpdate, Map<Operation, Map<string, Shared>>>();

  of(run: Prepared, event: unknown): Json | Promise<Json> {
    if (event instanceof TableUpdate && event.isForAnybody) return this.share(run, event);
    const answer = this.execute(run, event);
    return answer instanceof Promise ? answer.then(({ json }) => json) : answer.json;
  }

  private execute(run: Prepared, event: unknown): Answer | Promise<Answer> {
    this.totals.executed++;
    return execute(run, event);
  }

  private async share(run: Prepared, update: TableUpdate): Promise<Json> {
    const { context, operation, variables } = run;
    const results = this.resultsOf(update, operation);
    const key = JSON.stringify(operation.variablesBelowRoot.map((name) => ({ is: variables[name] })));
    const earlier = results.get(key);
    // An execution goes at the pace of its caller, so nobody waits for one at another address.
    if (earlier?.json === undefined && earlier?.address === context.address) await earlier.done;
    if (earlier?.json) {
      this.totals.shared++;
      return earlier.json;
    }

    // A player's statistics, say, depend on who asks.
    const { timesAskedWho } = context;
    const own: Shared = { address: context.address, done: Promise.resolve(this.execute(run, update)) };
    results.set(key, own);
    const { json, hasErrors } = await own.done;
    const isFit = !hasErrors && !context.task.isCancelled && context.timesAskedWho === timesAskedWho;
    own.json = isFit ? json : null;
    if (isFit) results.set(key, own);
    return json;
  }

  private resultsOf(update: TableUpdate, operation: Operation): Map<string, Shared> {
    const byOperation = this.shared.get(update) ?? new Map<Operation, Map<string, Shared>>();
    const results = byOperation.get(operation) ?? new Map<string, Shared>();
    this.shared.set(update, byOperation.set(operation, results));
    return results;
  }
}
