import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

export type ProxyFault = 'cut' | 'slow' | 'deaf';

const DELAY_MS = 700;

/** Starts a proxy on loopback that can be cut, slowed, or made to lose only the replies. */
export async function openProxy(portOfTarget: () => number | undefined) {
  const sockets = new Set<Socket>();
  let fault: ProxyFault | null = null;

  function carry(from: Socket, to: Socket, isReply: boolean) {
    let delayed: Promise<unknown> | null = null;
    from.on('data', (data) => {
      if (fault === 'deaf' && isReply) return;
      if (fault !== 'slow' && !delayed) return void to.write(data);
      const mine: Promise<unknown> = Promise.all([delayed, fault === 'slow' && sleep(DELAY_MS)]).then(() => {
        to.write(data);
        if (delayed === mine) delayed = null;
      });
      delayed = mine;
    });
    // What was sent before the end still arrives, which is how a record comes late.
    from
      .on('error', () => undefined)
      .on('close', () => void Promise.resolve(delayed).then(() => to.destroySoon()));
  }

  const proxy = createServer({ noDelay: true }, (client) => {
    const port = portOfTarget();
    if (fault === 'cut' || port === undefined) return void client.destroy();
    const server = connect({ host: '127.0.0.1', port, noDelay: true });
    for (const socket of [client, server]) {
      sockets.add(socket);
      socket.once('close', () => sockets.delete(socket));
    }
    carry(client, server, false);
    carry(server, client, true);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');

  const cutAll = () => sockets.forEach((socket) => socket.destroy());
  return {
    port: (proxy.address() as AddressInfo).port,
    cutAll,
    spoil(how: ProxyFault) {
      fault = how;
      if (how === 'cut') cutAll();
    },
    mend() {
      // A stream with a hole in it cannot go on.
      if (fault === 'deaf') cutAll();
      fault = null;
    },
    close() {
      proxy.close();
      cutAll();
    },
  };
}

export type FaultyProxy = Awaited<ReturnType<typeof openProxy>>;
