import type { Duplex } from 'node:stream';
import type { WebSocket } from 'ws';
import { type Json, lengthOf, piecesOf, surround } from '../execution/json';
import { BOUNDS } from '../limits/bounds';
import type { Scheduler } from '../scheduling/scheduler';
import type { Task } from '../scheduling/task';

/** A client has fallen behind when more than this many bytes are unsent. */
const BEHIND_BYTES = 16_384;

/** Sends a socket's messages. Those of one round leave in one write, which is the most expensive step of sending. */
export class Outbox {
  private isCorked = false;
  /**
   * The last message that is queued behind a fragmented one, or null if there is none. No other message may come
   * between the fragments.
   */
  private lastQueued: Promise<void> | null = null;
  private waitingLength = 0;

  constructor(
    private readonly socket: WebSocket,
    private readonly stream: Duplex,
    private readonly scheduler: Scheduler,
  ) {}

  /**
   * Sends a message, and returns a promise if the client is behind. A subscription awaits it, so that nothing piles
   * up.
   */
  send(text: string): Promise<void> | undefined {
    if (!this.isKeptOpen()) return undefined;
    if (this.lastQueued) return this.enqueue(text.length, () => this.socket.send(text));
    this.cork();
    if (this.socket.bufferedAmount + text.length > BEHIND_BYTES) return this.flush(text, true);
    this.socket.send(text);
    return undefined;
  }

  sendResult(id: string, payload: Json, task: Task): Promise<void> | undefined {
    const message = surround(`{"id":${JSON.stringify(id)},"type":"next","payload":`, payload, '}');
    if (typeof message === 'string') return this.send(message);
    if (!this.isKeptOpen()) return undefined;
    return this.enqueue(lengthOf(message), async () => {
      const pieces = piecesOf(message);
      for (let piece = pieces.next(); !piece.done && this.isOpen();) {
        // A message that has begun must end, even if its task is cancelled.
        await new Promise<void>((resolve) => task.schedule(resolve));
        const text = piece.value;
        piece = pieces.next();
        await this.flush(text, piece.done === true);
      }
    });
  }

  private isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  private isKeptOpen(): boolean {
    const { bufferedAmount } = this.socket;
    // Messages that wait only for the scheduler do not show that the client is slow, so the socket must also have
    // unsent bytes.
    if (bufferedAmount > 0 && bufferedAmount + this.waitingLength > BOUNDS.unreadBytes)
      this.socket.terminate();
    return this.isOpen();
  }

  private enqueue(length: number, send: () => unknown): Promise<void> {
    this.waitingLength += length;
    const sent = Promise.resolve(this.lastQueued).then(async () => {
      this.waitingLength -= length;
      if (this.isOpen()) await send();
      if (this.lastQueued === sent) this.lastQueued = null;
    });
    return (this.lastQueued = sent);
  }

  private flush(text: string, fin: boolean): Promise<void> {
    return new Promise((resolve) => this.socket.send(text, { fin }, () => resolve()));
  }

  private cork(): void {
    if (this.isCorked) return;
    this.isCorked = true;
    this.stream.cork();
    this.scheduler.afterRound(this.uncork);
  }

  private readonly uncork = (): void => {
    this.isCorked = false;
    this.stream.uncork();
  };
}
