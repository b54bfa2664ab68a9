import { once } from 'node:events';
import type { Socket } from 'node:net';
import WebSocket from 'ws';
import { until } from './until';

interface Options {
  token?: string;
  headers?: Record<string, string>;
}

/** This class speaks graphql-ws by hand, for what a stock client would never send. */
export class RawSocket {
  readonly ws: WebSocket;
  readonly messages: any[] = [];
  readonly closed: Promise<{ code: number; reason: string }>;
  private lastId = 0;
  private stream!: Socket;

  constructor(url: string, headers: Record<string, string> = {}) {
    this.ws = new WebSocket(`${url.replace('http', 'ws')}/graphql`, 'graphql-transport-ws', { headers });
    this.ws.once('upgrade', ({ socket }) => (this.stream = socket));
    this.ws.on('message', (data) => this.messages.push(JSON.parse(String(data))));
    // An error is ignored, since the close event that follows says more.
    this.ws.on('error', () => undefined);
    this.closed = new Promise((resolve) =>
      this.ws.once('close', (code, reason) => resolve({ code, reason: String(reason) })),
    );
  }

  /**
   * Opens a socket without initialising it. If the server declines, this rejects with the HTTP status in the
   * message.
   */
  static async open(url: string, headers?: Record<string, string>) {
    const socket = new RawSocket(url, headers);
    await once(socket.ws, 'open');
    return socket;
  }

  /** Opens a socket, and waits until the server has acknowledged or closed it. */
  static async connect(url: string, { token, headers }: Options = {}) {
    const socket = await RawSocket.open(url, headers);
    socket.send({ type: 'connection_init', payload: token ? { authorization: `Bearer ${token}` } : {} });
    await Promise.race([once(socket.ws, 'message'), socket.closed]);
    return socket;
  }

  get isOpen() {
    return this.ws.readyState === WebSocket.OPEN;
  }

  send(message: object) {
    this.ws.send(JSON.stringify(message));
  }

  /** Sends messages in one write, so that the server reads the later ones before it has answered the first. */
  sendTogether(send: () => void) {
    this.stream.cork();
    send();
    this.stream.uncork();
  }

  /** Starts an operation, and gives its id. Variables can be given as JSON text. */
  start(query: string, variables: object | string = {}, id = String(++this.lastId)) {
    const json = typeof variables === 'string' ? variables : JSON.stringify(variables);
    this.ws.send(
      `{"type":"subscribe","id":"${id}","payload":{"query":${JSON.stringify(query)},"variables":${json}}}`,
    );
    return id;
  }

  /** Resolves to the operation's first result. An `error` message is returned in the form of a result. */
  async answerTo(id: string): Promise<{ data?: any; errors?: any[] }> {
    const { type, payload } = await until(() => {
      const answer = this.messages.find((message) => message.id === id);
      if (!answer && this.ws.readyState === WebSocket.CLOSED) throw new Error('The socket has closed.');
      return answer;
    });
    return type === 'error' ? { errors: payload } : payload;
  }

  ask(query: string, variables: object | string = {}) {
    return this.answerTo(this.start(query, variables));
  }

  close() {
    this.ws.close();
    return this.closed;
  }
}
