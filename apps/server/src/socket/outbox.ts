import type { Duplex } from 'node:stream';
import type { WebSocket } from 'ws';
import { BOUNDS } from '../limits/bounds';

/** With more than this unsent, a client has fallen behind. */
const BEHIND_BYTES = 16_384;

/** Sends a socket's messages. Those of one tick leave in one write, which is the dearest step of sending. */
export class Outbox {
  private isCorked = false;

  constructor(
    private readonly socket: WebSocket,
    private readonly stream: Duplex,
  ) {}

  /** Gives a promise if the client is behind. A subscription waits for it, and so piles nothing up. */
  send(text: string): Promise<void> | undefined {
    const { socket } = this;
    const unsent = socket.bufferedAmount;
    if (unsent > BOUNDS.unreadBytes) socket.terminate();
    if (socket.readyState !== socket.OPEN) return undefined;
    this.cork();
    if (unsent + text.length > BEHIND_BYTES)
      return new Promise((resolve) => socket.send(text, () => resolve()));
    socket.send(text);
    return undefined;
  }

  private cork(): void {
    if (this.isCorked) return;
    this.isCorked = true;
    this.stream.cork();
    process.nextTick(this.uncork);
  }

  private readonly uncork = (): void => {
    this.isCorked = false;
    this.stream.uncork();
  };
}
