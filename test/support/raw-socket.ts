import { once } from 'node:events';
import type { Socket } from 'node:net';
import WebSocket from 'ws';
import { until } from './until';

interface Options {
  token?: string;
  headers?: Record<string, string>;
}

/** Speaks graphql-ws by hand, for what a stock client would never send. */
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
    // The closing that follows says more.
    this.ws.on('error', () => undefined);
    this.closed = new Promise((resolve) =>
      this.ws.once('close', (code, reason) => resolve({ code, reason: String(reason) })),
    );
  }

  /** Not yet initialised. It rejects, with the HTTP status in the message, if the server declines. */
  static async open(url: string, headers?: Record<string, string>) {
    const socket = new RawSocket(url, headers);
    await once(socket.ws, 'open');
    return socket;
  }

  /** Acknowledged, or else closed by the server. */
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

  /** In one write, so that the server reads the later messages before it has answered the first. */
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

  /** The operation's first result, with an `error` message in the form of one. */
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
