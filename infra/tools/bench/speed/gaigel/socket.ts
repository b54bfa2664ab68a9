import { Wire } from '../wire';

/**
 * This socket speaks only as much graphql-transport-ws as a seat needs. The stock client would cost more CPU
 * than the server.
 */
export class GraphqlSocket {
  readonly wire: Wire;
  readonly ready: Promise<void>;
  private readonly operations = new Map<string, (result: any) => void>();
  private lastId = 0;

  constructor(url: string, token: string | undefined, failed: (error: Error) => void) {
    let acknowledged!: () => void;
    let refused!: (error: Error) => void;
    this.ready = new Promise((resolve, reject) => ([acknowledged, refused] = [resolve, reject]));
    const init = { type: 'connection_init', payload: token ? { authorization: `Bearer ${token}` } : {} };
    this.wire = new Wire(
      `${url.replace('http', 'ws')}/graphql`,
      {
        opened: () => this.wire.send(JSON.stringify(init)),
        received: (data) => {
          const { type, id, payload } = JSON.parse(data.toString());
          if (type === 'next' && !payload.errors) this.operations.get(id)?.(payload.data);
          else if (type === 'complete') this.operations.delete(id);
          else if (type === 'connection_ack') acknowledged();
          else if (type === 'ping') this.wire.send('{"type":"pong"}');
          else throw new Error(`The server answered ${data}`);
        },
        failed: (error) => {
          refused(error);
          failed(error);
        },
      },
      'graphql-transport-ws',
    );
  }

  /** Gives a function that ends the operation. */
  start(query: string, variables: object, onData: (data: any) => void) {
    const id = String(++this.lastId);
    this.operations.set(id, onData);
    this.wire.send(JSON.stringify({ id, type: 'subscribe', payload: { query, variables } }));
    return () => {
      this.operations.delete(id);
      this.wire.send(JSON.stringify({ id, type: 'complete' }));
    };
  }
}
