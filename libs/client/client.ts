import { Account } from './features/account';
import { Archive } from './features/archive';
import { Blocks } from './features/blocks';
import { Chat } from './features/chat';
import { Explorer } from './features/explorer';
import { Exports } from './features/exports';
import { Links } from './features/links';
import { Lobby } from './features/lobby';
import { Imports } from './features/imports';
import { Moderation } from './features/moderation';
import { Play } from './features/play';
import { Players } from './features/players';
import { Practice } from './features/practice';
import { Presence } from './features/presence';
import { QuickPlay } from './features/quick-play';
import { Ratings } from './features/ratings';
import { Reviews } from './features/reviews';
import { RuleBook } from './features/rules';
import { Site } from './features/site';
import { Reports } from './features/statistics';
import { type InviteOptions, Tables } from './features/tables';
import { Tournaments } from './features/tournaments';
import { type DealStorage, memoryStorage } from './common/storage';
import { GaigelError } from './common/errors';
import { FollowedTable } from './features/followed-table';
import type { Listener } from './common/listeners';
import { socketUrlOf } from './transport/address';
import { Api } from './transport/api';
import { Connection, type ConnectionState } from './transport/connection';
import { KeptKeys } from './transport/pending-keys';
import type { WebSocketClass } from './transport/socket';

export interface ClientOptions {
  /** The server's address, with or without `/graphql`. */
  url: string;
  /** By default the global one. Node 20 has none: pass the class from the package `ws`. */
  webSocket?: WebSocketClass;
  token?: string | null;
  /** Keeps salts, commitments and the key of an unanswered account mutation. Pass `localStorage` to keep them over a reload. */
  storage?: DealStorage;
  /** How long a request is retried before it fails. */
  retryForMs?: number;
  pingEveryMs?: number;
  /** A socket counts as dead if a ping, or its opening, takes longer than this. */
  pongWithinMs?: number;
}

/** One socket to one server, as one player or as an onlooker. It connects at once and stays so until `close`. */
export class GaigelClient {
  readonly players: Players;
  readonly account: Account;
  readonly rules: RuleBook;
  readonly statistics: Reports;
  readonly explorer: Explorer;
  readonly tables: Tables;
  readonly play: Play;
  readonly practice: Practice;
  readonly imports: Imports;
  readonly exports: Exports;
  readonly chat: Chat;
  readonly blocks: Blocks;
  readonly moderation: Moderation;
  readonly archive: Archive;
  readonly reviews: Reviews;
  readonly ratings: Ratings;
  readonly lobby: Lobby;
  readonly quickPlay: QuickPlay;
  readonly tournaments: Tournaments;
  readonly presence: Presence;
  readonly site: Site;
  readonly links: Links;

  private readonly connection: Connection;
  private readonly api: Api;
  private readonly storage: DealStorage;

  constructor({
    url: address,
    webSocket = (globalThis as { WebSocket?: WebSocketClass }).WebSocket,
    token = null,
    storage = memoryStorage(),
    retryForMs = 120_000,
    pingEveryMs = 5000,
    pongWithinMs = 10_000,
  }: ClientOptions) {
    const url = socketUrlOf(address);
    if (url === null)
      throw new GaigelError('INVALID_INPUT', `"${address}" is not an http or https address.`, {
        field: 'url',
      });
    if (!webSocket)
      throw new GaigelError('INVALID_INPUT', 'There is no global WebSocket; pass one.', {
        field: 'webSocket',
      });

    this.storage = storage;
    this.connection = new Connection({ url, webSocket, token, pingEveryMs, pongWithinMs });
    this.api = new Api(this.connection, retryForMs);
    this.players = new Players(this.api);
    this.account = new Account(this.api, new KeptKeys(storage, this.connection), (token) =>
      this.useToken(token),
    );
    this.rules = new RuleBook(this.api);
    this.statistics = new Reports(this.api);
    this.explorer = new Explorer(this.api);
    this.tables = new Tables(this.api);
    this.play = new Play(this.api);
    this.practice = new Practice(this.api);
    this.imports = new Imports(this.api);
    this.exports = new Exports(this.connection, url);
    this.chat = new Chat(this.api);
    this.blocks = new Blocks(this.api);
    this.moderation = new Moderation(this.api);
    this.archive = new Archive(this.api);
    this.reviews = new Reviews(this.api);
    this.ratings = new Ratings(this.api);
    this.lobby = new Lobby(this.api);
    this.quickPlay = new QuickPlay(this.api);
    this.tournaments = new Tournaments(this.api);
    this.presence = new Presence(this.api);
    this.site = new Site(this.api);
    this.links = new Links(this.api, this.tables, this.site, url);
  }

  get state(): ConnectionState {
    return this.connection.state;
  }

  /** Gives the function that removes the listener. */
  onStateChange(listener: Listener<ConnectionState>): () => void {
    return this.connection.onChange(listener);
  }

  /** Whether a request is being retried because a part of the server is down. */
  get isHeldUp(): boolean {
    return this.api.holdUps.any;
  }

  /** Gives the function that removes the listener. */
  onHeldUpChange(listener: Listener<boolean>): () => void {
    return this.api.holdUps.onChange(listener);
  }

  /** Rejects as soon as one attempt fails, to tell of a wrong address at once. Requests need not wait for it. */
  connected(): Promise<void> {
    return this.connection.unlessAttemptFails();
  }

  /** Null makes the client an onlooker. */
  useToken(token: string | null): void {
    this.connection.useToken(token);
  }

  /** Whatever is under way or followed ends with `STOPPED`, and the client stays open. For a change of player. */
  stopAll(): void {
    this.api.stopAll();
  }

  /** Resolves once the table's view is there. */
  follow(tableId: string, { inviteCode }: InviteOptions = {}): Promise<FollowedTable> {
    const { api, play, storage } = this;
    return FollowedTable.open({ api, play, storage, tableId, inviteCode });
  }

  /** Whatever is still under way fails with `STOPPED`. */
  close(): void {
    this.connection.close();
  }
}
