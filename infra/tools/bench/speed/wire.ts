import type { Socket } from 'node:net';
import WebSocket from 'ws';

/**
 * A wire is a seat's socket. It is the same for every contender: it has no compression, and counts bytes at the
 * TCP socket.
 */
export class Wire {
  private readonly socket: WebSocket;
  private tcp?: Socket;
  private isWanted = true;

  constructor(
    url: string,
    handlers: { opened?(): void; received(data: Buffer): void; failed(error: Error): void },
    protocol?: string,
  ) {
    const failed = (error: Error) => this.isWanted && handlers.failed(error);
    this.socket = new WebSocket(url, protocol, { perMessageDeflate: false })
      .on('upgrade', (response) => (this.tcp = response.socket))
      .on('open', () => handlers.opened?.())
      .on('error', failed)
      .on('close', (code, reason) => failed(new Error(`The server closed a socket: ${code} ${reason}`)))
      .on('message', (data: Buffer) => {
        try {
          handlers.received(data);
        } catch (error) {
          failed(error as Error);
        }
      });
  }

  get bytesRead() {
    return this.tcp?.bytesRead ?? 0;
  }

  send(data: string | Uint8Array) {
    this.socket.send(data);
  }

  close() {
    this.isWanted = false;
    this.socket.terminate();
  }
}

export function bytesReadBy(wires: { bytesRead: number }[]) {
  return wires.reduce((sum, wire) => sum + wire.bytesRead, 0);
}
