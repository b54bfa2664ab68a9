import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import {
  AccessLog,
  ACCOUNT_COLLECTIONS,
  AccountRepository,
  Accounts,
  KnownAccounts,
  playerKind,
  Reconciler,
  Sessions,
  SessionWatch,
  Tokens,
} from '@gaigel/accounts';
import { appendCommit } from '@gaigel/event-log';
import { tableKind } from '@gaigel/play';
import { jest } from '@jest/globals';
import DataLoader from 'dataloader';
import WebSocket, { WebSocketServer } from 'ws';
import { nodesPerTest } from '../../../../../test/support/streams/nodes';
import { SocketSessions } from './socket-sessions';

const rig = nodesPerTest();
let server: WebSocketServer;
beforeEach(() => once((server = new WebSocketServer({ host: '127.0.0.1', port: 0 })), 'listening'));
afterEach(() => {
  for (const socket of server.clients) socket.terminate();
  server.close();
});

async function startNode() {
  const { node, directory } = await rig.start({ kinds: [tableKind, playerKind] });
  const { store } = rig;
  await store.prepare(ACCOUNT_COLLECTIONS);
  const tokens = await Tokens.open(store, { lifetimeSeconds: 90 * 86_400 });
  const accessLog = new AccessLog(node);
  const book = new AccountRepository(store, accessLog);
  const known = new KnownAccounts(store, accessLog);
  const sessions = new Sessions(tokens, accessLog, book, known);
  const sessionWatch = new SessionWatch(sessions);
  rig.stopLater(new Reconciler(node, store, accessLog, book, known, directory));
  return {
    accessLog,
    sessions,
    sessionWatch,
    accounts: new Accounts(book, tokens),
    socketSessions: new SocketSessions(sessions, sessionWatch),
    /** It reads nothing more, and knows that it does not. */
    async cutOff() {
      node.readiness.stop();
      await node.follower.stop();
    },
  };
}

async function connect() {
  const client = new WebSocket(`ws://127.0.0.1:${(server.address() as AddressInfo).port}`);
  const [[socket]] = await Promise.all([once(server, 'connection'), once(client, 'open')]);
  return { client, socket: socket as WebSocket, closed: once(client, 'close').then(([code]) => code) };
}

it('leaves no listener and no timer behind, whenever a socket closes', async () => {
  const { accounts, socketSessions, sessionWatch } = await startNode();
  const bearer = `Bearer ${(await accounts.create('Ann', null, false)).token}`;
  const sockets = [];
  for (let count = 0; count < 100; count++) sockets.push((await connect()).socket);
  const timers = () => process.getActiveResourcesInfo().filter((kind) => kind === 'Timeout').length;
  const close = (socket: WebSocket) => (socket.terminate(), once(socket, 'close'));

  const [admitted, hasty] = [sockets.slice(0, 50), sockets.slice(50)];
  await Promise.all(admitted.map((socket) => socketSessions.admit(socket, bearer)));
  await Promise.all(hasty.flatMap((socket) => [socketSessions.admit(socket, bearer), close(socket)]));
  expect(sessionWatch.listenerCount).toBe(50);
  expect(timers()).toBeGreaterThanOrEqual(50);
  await Promise.all(admitted.map(close));
  expect(sessionWatch.listenerCount).toBe(0);
  expect(timers()).toBeLessThan(50);
});

it('lets a socket that ends its own session have the answer, but nothing more', async () => {
  const { accounts, socketSessions, sessionWatch } = await startNode();
  const bearer = `Bearer ${(await accounts.create('Ann', null, false)).token}`;
  const [own, other] = [await connect(), await connect()];
  const session: any = await socketSessions.admit(own.socket, bearer);
  await socketSessions.admit(other.socket, bearer);

  await sessionWatch.keepOpenDuring(session, () => accounts.signOutEverywhere(session));
  expect([own, other].map(({ socket }) => socket.readyState === socket.OPEN)).toEqual([true, false]);
  expect(await socketSessions.confirm(session)).toMatchObject({ code: 'UNAUTHENTICATED' });
  expect([await own.closed, await other.closed, sessionWatch.listenerCount]).toEqual([4403, 4403, 0]);
});

it('asks the store on a node that is cut off from the log, and without either honours nothing', async () => {
  const [awake, behind] = [await startNode(), await startNode()];
  const { token } = await awake.accounts.create('Ann', null, false);
  const session: any = await behind.sessions.verify(token);
  await behind.cutOff();
  const fresh = (await awake.accounts.signOutEverywhere(session))!;

  expect(behind.sessions.endOf(session)).toBeUndefined();
  expect(await behind.sessions.verify(token)).toMatchObject({ code: 'UNAUTHENTICATED' });
  expect(await behind.socketSessions.confirm(session)).toMatchObject({ code: 'UNAUTHENTICATED' });
  expect(await behind.sessions.verify(fresh.token)).toMatchObject({ playerId: session.playerId });

  await rig.store.close();
  const { socket, closed } = await connect();
  expect(await behind.socketSessions.admit(socket, `Bearer ${token}`)).toMatchObject({ code: 'UNAVAILABLE' });
  expect(await closed).toBe(1013);
  expect(await awake.sessions.verify(fresh.token)).toMatchObject({ playerId: session.playerId });
});

it('judges a token that it has seen without the store, and any good token while the store is away', async () => {
  const { accounts, sessions } = await startNode();
  const [seen, unseen] = [
    await accounts.create('Ann', null, false),
    await accounts.create('Bob', null, false),
  ];
  const session: any = await sessions.verify(seen.token);
  const [known, stranger] = [seen, unseen].map(({ player }) => ({ playerId: player.id }));
  const lookUp = jest.spyOn(DataLoader.prototype, 'load');
  expect(await sessions.confirm(session)).toBe(session);
  expect(await sessions.verify(seen.token)).toMatchObject(known!);
  expect(lookUp).not.toHaveBeenCalled();

  await rig.store.close();
  expect(await sessions.verify(unseen.token)).toMatchObject(stranger!);
  lookUp.mockClear();
  expect(await sessions.verify(unseen.token)).toMatchObject(stranger!);
  expect(lookUp).not.toHaveBeenCalled();
  lookUp.mockRestore();
});

it('honours no token of a player whose stream cannot be read', async () => {
  const { accounts, sessions } = await startNode();
  const { token, player } = await accounts.create('Ann', null, false);
  await appendCommit(rig.log, {
    format: 1,
    stream: `player-${player.id}`,
    version: 1,
    commitId: 'spoilt',
    parentCommitId: null,
    commandId: 'spoilt',
    at: new Date().toISOString(),
    readOffset: 0,
    events: [null],
  });
  expect(await sessions.verify(token)).toMatchObject({ code: 'UNAUTHENTICATED' });
});

it('begins no revocation while the log is away', async () => {
  const { accounts, sessions } = await startNode();
  const { token } = await accounts.create('Ann', null, false);
  const session: any = await sessions.verify(token);
  await rig.log.close();
  await expect(accounts.signOutEverywhere(session)).rejects.toMatchObject({ code: 'UNAVAILABLE' });
  expect(await sessions.verify(token)).toEqual(session);
});
