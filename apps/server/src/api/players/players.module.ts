import {
  AccessLog,
  ACCOUNT_COLLECTIONS,
  AccountBook,
  Accounts,
  Departures,
  KnownAccounts,
  Players,
  Reconciler,
  Sessions,
  SessionWatch,
  Texts,
  Tokens,
} from '@gaigel/accounts';
import type { Closers } from '@gaigel/runtime';
import type { LiveNode } from '@gaigel/streams';
import type { TableDirectory } from '@gaigel/play';
import type { Settings } from '@gaigel/settings';
import type { DocumentStore } from '@gaigel/store';
import { SocketSessions } from '../../transport/socket/socket-sessions';

export interface AccountServices {
  accessLog: AccessLog;
  accounts: Accounts;
  players: Players;
  texts: Texts;
  sessions: Sessions;
  sessionWatch: SessionWatch;
  socketSessions: SocketSessions;
}

interface Parts {
  store: DocumentStore;
  node: LiveNode;
  directory: TableDirectory;
  settings: Pick<Settings, 'tokens'>;
  closers: Closers;
}

export async function openAccountServices(parts: Parts): Promise<AccountServices> {
  const { store, node, directory, settings, closers } = parts;
  await store.prepare(ACCOUNT_COLLECTIONS);
  const tokens = await Tokens.open(store, settings.tokens);
  const accessLog = new AccessLog(node);
  const book = new AccountBook(store, accessLog);
  const known = new KnownAccounts(store, accessLog);
  const sessions = new Sessions(tokens, accessLog, book, known);
  const sessionWatch = new SessionWatch(sessions);
  closers.stopLater(new Reconciler(node, store, accessLog, book, known, directory));
  closers.stopLater(new Departures(node, directory, accessLog));
  return {
    accessLog,
    accounts: new Accounts(book, tokens),
    players: new Players(store),
    texts: new Texts(store, accessLog),
    sessions,
    sessionWatch,
    socketSessions: new SocketSessions(sessions, sessionWatch),
  };
}
