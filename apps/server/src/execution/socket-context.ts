import type { Credentials } from '../graphql/caller';
import type { Sender } from '../limits/sender';

/** The context of an operation on a socket. It is a resolver's only way to learn who asks, and takes note. */
export class SocketContext implements Sender {
  timesAskedWho = 0;

  constructor(
    readonly requestId: string,
    readonly address: string,
    private readonly caller: Credentials,
  ) {}

  get credentials(): Credentials {
    this.timesAskedWho++;
    return this.caller;
  }
}
