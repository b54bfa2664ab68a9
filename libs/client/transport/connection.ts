import { GaigelError } from '../common/errors';
import { type Listener, Listeners } from '../common/listeners';
import { Link, type LinkOptions } from './socket';
import { backOffMs } from './delays';

/** `connecting` is a first attempt; `reconnecting` follows a loss or a failed attempt. */
export type ConnectionState = 'connecting' | 'connected' | 'reconnecting' | 'closed';

/** Keeps one socket open, and opens the next when it is lost. */
export class Connection {
  state: ConnectionState = 'connecting';
  /** Why it is `reconnecting` or `closed`. */
  failure: GaigelError | null = null;

  private readonly changes = new Listeners<ConnectionState>();
  private link: Link | null = null;
  private failedAttempts = 0;
  private nextAttempt: ReturnType<typeof setTimeout> | undefined;

  constructor(private options: LinkOptions) {
    this.open();
  }

  get token(): string | null {
    return this.options.token;
  }

  get openLink(): Link | null {
    return this.state === 'connected' ? this.link : null;
  }

  /** Also called for each failed attempt. */
  onChange(listener: Listener<ConnectionState>): () => void {
    return this.changes.add(listener);
  }

  /** Resolves once it is connected, and rejects if an attempt fails before that. */
  async unlessAttemptFails(): Promise<void> {
    while (this.state !== 'connected') {
      if (this.state !== 'closed') await this.changes.next();
      if (this.failure) throw this.failure;
    }
  }

  /** The server reads the token once per socket, so this takes a new one. */
  useToken(token: string | null): void {
    this.options = { ...this.options, token };
    if (this.state === 'closed') return;
    this.dropLink(new GaigelError('NO_CONNECTION', 'The client has changed its token.'));
    this.open();
    this.become('connecting', null);
  }

  close(): void {
    if (this.state === 'closed') return;
    const failure = new GaigelError('STOPPED', 'The client is closed.');
    this.dropLink(failure);
    this.become('closed', failure);
  }

  private dropLink(failure: GaigelError): void {
    const { link } = this;
    this.link = null;
    clearTimeout(this.nextAttempt);
    link?.drop(failure);
  }

  private open(): void {
    const link: Link = new Link(
      this.options,
      () => {
        this.failedAttempts = 0;
        this.become('connected', null);
      },
      (failure) => {
        if (link !== this.link) return;
        this.nextAttempt = setTimeout(() => this.open(), backOffMs(this.failedAttempts++));
        this.become('reconnecting', failure);
      },
    );
    this.link = link;
  }

  private become(state: ConnectionState, failure: GaigelError | null): void {
    this.state = state;
    this.failure = failure;
    this.changes.tell(state);
  }
}
