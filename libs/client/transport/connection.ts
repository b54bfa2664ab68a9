import { GaigelError } from '../common/errors';
import { type Listener, Listeners } from '../common/listeners';
import { Socket, type SocketOptions } from './socket';
import { backOffMs } from './delays';

/** `connecting` is a first attempt; `reconnecting` follows a loss or a failed attempt. */
export type ConnectionState = 'connecting' | 'connected' | 'reconnecting' | 'closed';

/** Keeps one socket open, and opens the next when it is lost. */
export class Connection {
  state: ConnectionState = 'connecting';
  /** The reason why the state is `reconnecting` or `closed`. */
  failure: GaigelError | null = null;

  private readonly changes = new Listeners<ConnectionState>();
  private socket: Socket | null = null;
  private failedAttempts = 0;
  private nextAttempt: ReturnType<typeof setTimeout> | undefined;

  constructor(private options: SocketOptions) {
    this.open();
  }

  get token(): string | null {
    return this.options.token;
  }

  get openSocket(): Socket | null {
    return this.state === 'connected' ? this.socket : null;
  }

  /** The listener is also called for each failed attempt. */
  onChange(listener: Listener<ConnectionState>): () => void {
    return this.changes.add(listener);
  }

  /** Resolves once it is connected, and rejects if an attempt fails before that. */
  async waitUntilConnected(): Promise<void> {
    while (this.state !== 'connected') {
      if (this.state !== 'closed') await this.changes.next();
      if (this.failure) throw this.failure;
    }
  }

  /** The server reads the token once per socket, so a new token needs a new socket. */
  useToken(token: string | null): void {
    this.options = { ...this.options, token };
    if (this.state === 'closed') return;
    this.dropSocket(new GaigelError('NO_CONNECTION', 'The client has changed its token.'));
    this.open();
    this.setState('connecting', null);
  }

  close(): void {
    if (this.state === 'closed') return;
    const failure = new GaigelError('STOPPED', 'The client is closed.');
    this.dropSocket(failure);
    this.setState('closed', failure);
  }

  private dropSocket(failure: GaigelError): void {
    const { socket } = this;
    this.socket = null;
    clearTimeout(this.nextAttempt);
    socket?.drop(failure);
  }

  private open(): void {
    const socket: Socket = new Socket(
      this.options,
      () => {
        this.failedAttempts = 0;
        this.setState('connected', null);
      },
      (failure) => {
        if (socket !== this.socket) return;
        this.nextAttempt = setTimeout(() => this.open(), backOffMs(this.failedAttempts++));
        this.setState('reconnecting', failure);
      },
    );
    this.socket = socket;
  }

  private setState(state: ConnectionState, failure: GaigelError | null): void {
    this.state = state;
    this.failure = failure;
    this.changes.emit(state);
  }
}
