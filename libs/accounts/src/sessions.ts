import { revocationOf, revoked } from '@gaigel/player';
import { Refusal } from '@gaigel/refusal';
import { StoreUnavailableError } from '@gaigel/store';
import type { AccessLog } from './access-log';
import type { AccountBook } from './account-book';
import { tokenTime } from './token-clock';
import { expired, type Session, type Tokens } from './tokens';

/** Judges tokens by the log. Only a node that has lost touch with the log asks the store. */
export class Sessions {
  constructor(
    private readonly tokens: Tokens,
    private readonly accessLog: AccessLog,
    private readonly book: AccountBook,
  ) {}

  /** Reads to the end of the log first, so it knows every revocation that any node has acknowledged. */
  async verify(token: string): Promise<Session | Refusal> {
    const session = await this.tokens.verify(token);
    if (session instanceof Refusal) return session;
    const isCaughtUp =
      this.accessLog.isKeepingUp &&
      (await this.accessLog.catchUp(session.playerId).then(
        () => true,
        () => false,
      ));
    return this.judge(session, isCaughtUp);
  }

  /** For each operation on a socket. It does no I/O while the node keeps up with the log. */
  confirm(session: Session): Promise<Session | Refusal> {
    return this.judge(session, this.accessLog.isKeepingUp);
  }

  /** Why the session is over, as far as this node has read. */
  endOf({ playerId, generation, expiresAt }: Session): Refusal | undefined {
    return tokenTime() >= expiresAt.getTime()
      ? expired()
      : revocationOf(generation, this.accessLog.of(playerId));
  }

  private async judge(session: Session, trustsLog: boolean): Promise<Session | Refusal> {
    return this.endOf(session) ?? (trustsLog ? session : ((await this.endByStore(session)) ?? session));
  }

  private async endByStore({ playerId, generation }: Session): Promise<Refusal | undefined> {
    try {
      const account = await this.book.byId(playerId);
      return account ? revocationOf(generation, account) : revoked();
    } catch (error) {
      if (!(error instanceof StoreUnavailableError)) throw error;
      return new Refusal('UNAVAILABLE', 'The token cannot be checked now. Try again in a moment.', {
        retryAfterMs: 1000,
      });
    }
  }
}
