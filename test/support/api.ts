import { randomUUID } from 'node:crypto';
import { createClient } from 'graphql-ws';
import WebSocket from 'ws';
import { postJson } from './post-json';
import { until } from './until';

// These helpers use plain HTTP and stock graphql-ws, so that tests see the API as any outside program does.

export const FAILURE = `__typename ... on Failure { code message } ... on InvalidInput { field }`;

export const TABLE = `id cursor phase closed hostId inviteCode mySeat dealer awaitedSeat deadline matchId rematchId
  settings { rules { options { players } } }
  seats { number standIn reservedForId occupant { playerId botLevel isBot } }
  nextDeal { handNumber commitment saltGiven } standing { scores pool } result { outcome ranking }
  hand { id number turn cards trumps faceUpCard talonSize opening points tricks legalMoves { verb card suit side }
    announcement { seat kind suit lapsed } trick { seat card faceDown counts } result { reason ranking stake prize } }`;

const ARGUMENT_TYPES: Record<string, string> = {
  tableId: 'ID!',
  playerId: 'ID!',
  seat: 'Int!',
  lift: 'Int!',
  sit: 'Boolean!',
  muted: 'Boolean!',
  settings: 'TableSettingsInput!',
  move: 'MoveInput!',
  signal: 'SignalInput!',
};

export function moveInput({ verb, card, suit, side }: any) {
  return { [verb]: card ?? suit ?? side ?? true };
}

/** A caller talks to a server: as a player if it has a token, and otherwise as an onlooker. */
export class Caller {
  constructor(
    readonly url: string,
    readonly token?: string,
    readonly id = '',
  ) {}

  static async guest(url: string, name = 'Guest') {
    const { createGuest } = await new Caller(url).query(
      'mutation ($name: String!) { createGuest(name: $name) { ... on SignedIn { token player { id } } } }',
      { name },
    );
    return new Caller(url, createGuest.token, createGuest.player.id);
  }

  /** Returns the same player at another node. */
  at(url: string) {
    return new Caller(url, this.token, this.id);
  }

  post(query: string, variables: object = {}): Promise<{ data?: any; errors?: any[] }> {
    const headers = this.token ? { authorization: `Bearer ${this.token}` } : {};
    return postJson(`${this.url}/graphql`, { query, variables }, headers);
  }

  async query(query: string, variables: object = {}) {
    const { data, errors } = await this.post(query, variables);
    if (errors) throw new Error(JSON.stringify(errors));
    return data;
  }

  /** Returns the code of the query's first error, or undefined if it succeeds. */
  async errorOf(query: string, variables: object = {}) {
    return (await this.post(query, variables)).errors?.[0].extensions.code;
  }

  /** Sends any mutation, and returns its result even if that is a failure. */
  async send(
    mutation: string,
    args: Record<string, unknown>,
    success = `... on Accepted { tableId cursor table { ${TABLE} } }`,
  ) {
    const names = Object.keys(args);
    const declared = names.map((name) => `$${name}: ${ARGUMENT_TYPES[name] ?? 'String!'}`).join(' ');
    const passed = names.map((name) => `${name}: $${name}`).join(' ');
    const rule = mutation === 'move' ? '... on IllegalMove { rule }' : '';
    const [head, call] = names.length > 0 ? [`(${declared})`, `(${passed})`] : ['', ''];
    return (
      await this.query(`mutation ${head} { ${mutation}${call} { ${FAILURE} ${rule} ${success} } }`, args)
    )[mutation];
  }

  /** Sends a table mutation, and throws if it fails. */
  async must(mutation: string, args: Record<string, unknown>) {
    const result = await this.send(mutation, args);
    if (result.code) throw new Error(`${mutation}: ${result.code}: ${result.message}`);
    return result;
  }

  async table(id: string, fields = TABLE) {
    return (await this.query(`query ($id: ID!) { table(id: $id) { ${fields} } }`, { id })).table;
  }

  move(table: { id: string; cursor: string }, move: object, key: string = randomUUID()) {
    return this.send('move', { tableId: table.id, seen: table.cursor, move, key });
  }

  /** Collects what a subscription gives, on a socket of its own. */
  subscribe(query: string, variables: Record<string, unknown> = {}) {
    const client = createClient({
      url: `${this.url.replace('http', 'ws')}/graphql`,
      webSocketImpl: WebSocket,
      connectionParams: this.token ? { authorization: `Bearer ${this.token}` } : {},
      retryAttempts: 0,
    });
    const feed = {
      results: [] as any[],
      errors: [] as any[],
      ended: false,
      close: () => Promise.resolve(client.dispose()).catch(() => undefined),
      /** Resolves to the code of the first error, or of the socket's closing. */
      failure: () => until(() => feed.errors[0]).then((error) => error.extensions?.code ?? error.code),
    };
    client.subscribe(
      { query, variables },
      {
        next: ({ data, errors }) =>
          errors ? feed.errors.push(...errors) : feed.results.push(Object.values(data!)[0]),
        error: (error) => feed.errors.push(...[error].flat()),
        complete: () => (feed.ended = true),
      },
    );
    return feed;
  }

  follow(tableId: string, after: string | null = null, eventFields = '') {
    const feed = this.subscribe(
      `subscription ($tableId: ID!, $after: String) { tableUpdates(tableId: $tableId, after: $after) {
        cursor events { __typename cursor ${eventFields} } table { ${TABLE} } } }`,
      { tableId, after },
    );
    return Object.assign(feed, {
      events: () => feed.results.flatMap((update) => update.events),
      reaches: (cursor: string) => until(() => feed.results.at(-1)?.cursor === cursor),
    });
  }
}
