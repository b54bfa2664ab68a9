import type { Credentials } from '../graphql/caller';
import type { Sender } from '../limits/sender';
import type { Reader } from '../reading/reader';
import type { Task } from '../scheduling/task';

/**
 * The context of an operation. It counts how often resolvers ask who the caller is, because such a result must not
 * be shared.
 */
export class OperationContext implements Sender {
  credentialReads = 0;
  private services: object | undefined;

  constructor(
    readonly requestId: string,
    readonly address: string,
    private readonly caller: Credentials,
    readonly task: Task,
    private readonly reader: Reader,
  ) {}

  get reads(): object {
    return (this.services ??= this.reader.servicesFor(this.task));
  }

  get credentials(): Credentials {
    this.credentialReads++;
    return this.caller;
  }
}
