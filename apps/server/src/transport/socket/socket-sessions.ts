import type { Sessions, SessionWatch } from '@gaigel/accounts';
import { Refusal } from '@gaigel/refusal';
import { CloseCode } from 'graphql-ws';
import type { WebSocket } from 'ws';
import { type Credentials, credentialsOf } from '../graphql/caller';

const TRY_AGAIN_LATER = 1013;

/** Closes a socket when its token expires or is revoked. */
export class SocketSessions {
  constructor(
    private readonly sessions: Sessions,
    private readonly sessionWatch: SessionWatch,
  ) {}

  /** A token that is bad from the start leaves the socket open, and each operation is told why it fails. */
  async admit(socket: WebSocket, authorization: unknown): Promise<Credentials> {
    const credentials = await credentialsOf(this.sessions, authorization);
    if (credentials instanceof Refusal) {
      if (credentials.code === 'UNAVAILABLE') socket.close(TRY_AGAIN_LATER, credentials.message);
    } else if (credentials !== null && socket.readyState === socket.OPEN) {
      const stopWatching = this.sessionWatch.watch(credentials, ({ message }) =>
        socket.close(CloseCode.Forbidden, message),
      );
      socket.on('close', stopWatching);
    }
    return credentials;
  }

  /**
   * Checks the credentials again. Call it for each operation, because a client can go on sending while its socket
   * is being closed.
   */
  async confirm(credentials: Credentials): Promise<Credentials> {
    if (credentials === null || credentials instanceof Refusal) return credentials;
    return this.sessions.confirm(credentials);
  }
}
