import { gzipSync } from 'node:zlib';
import { getIntrospectionQuery } from 'graphql';
import { BOUNDS } from '../../../apps/server/src/transport/limits/bounds';
import { Company } from '../../support/company';
import { RawSocket } from '../../support/raw-socket';
import { serverForSuite } from '../../support/server';
import { EXCESSES } from './excesses';
import {
  answerOf,
  codeOf,
  DEFAULT_RATES,
  everyField,
  post,
  postRaw,
  times,
} from '../../support/raw-requests';

const suite = serverForSuite(DEFAULT_RATES);
const MAX_URL_LENGTH = 15_000;

let socket: RawSocket;
let neverInitialised: RawSocket;
beforeAll(async () => {
  socket = await RawSocket.connect(suite.url);
  neverInitialised = await RawSocket.open(suite.url);
});

/** Returns the answers by POST, on the one socket, and by GET if the request fits into a URL. */
async function everyWay(query: string, variables = '{}') {
  const url = `${suite.url}/graphql?${new URLSearchParams({ query, variables })}`;
  const get = async () => answerOf(await fetch(url, { headers: { 'content-type': 'application/json' } }));
  const answers: { status?: number; data?: any; errors?: any[] }[] = await Promise.all([
    postRaw(suite.url, `{"query":${JSON.stringify(query)},"variables":${variables}}`),
    socket.ask(query, variables),
    ...(url.length < MAX_URL_LENGTH ? [get()] : []),
  ]);
  return answers;
}

describe('a request past a limit', () => {
  it.each(Object.entries(EXCESSES))('is refused: %s', async (_, { query, variables, says }) => {
    for (const { status = 400, data, errors } of await everyWay(query, variables)) {
      expect({ status, data, errors }).toEqual({
        status: 400,
        errors: [
          {
            message: expect.stringContaining(says),
            extensions: { code: 'LIMIT_EXCEEDED', reason: 'REQUEST_TOO_LARGE' },
          },
        ],
      });
    }
  });

  it('is judged by its own variables, though its document is kept', async () => {
    const query = `query ($n: Int!, $all: Boolean!) { finishedHands(first: $n) { nodes { id
      ${times(20, (index) => `a${index}: record @include(if: $all)`)} } } }`;
    const codes = async (n: number, all: boolean) =>
      new Set((await everyWay(query, JSON.stringify({ n, all }))).map(codeOf));
    expect(await codes(1, true)).toEqual(new Set([undefined]));
    expect(await codes(100, true)).toEqual(new Set(['LIMIT_EXCEEDED']));
    expect(await codes(100, false)).toEqual(new Set([undefined]));
  });

  it('is judged by the operation that it names', async () => {
    const query = `query Cheap { __typename }
      query Expensive { finishedHands(first: 100) { nodes { ${times(20, (index) => `a${index}: record`)} } } }`;
    const code = async (operationName?: string) =>
      codeOf(await postRaw(suite.url, JSON.stringify({ query, operationName })));
    expect([await code('Cheap'), await code('Expensive'), await code('Other'), await code()]).toEqual([
      undefined,
      'LIMIT_EXCEEDED',
      'BAD_USER_INPUT',
      'BAD_USER_INPUT',
    ]);
  });

  it('is refused by its size, whether declared, streamed, compressed or on the socket', async () => {
    const body = JSON.stringify({ query: `{ __typename } #${'x'.repeat(3_000_000)}` });
    const answers = [
      await postRaw(suite.url, body),
      await postRaw(suite.url, new Blob([body]).stream()),
      await postRaw(suite.url, gzipSync(body), { 'content-encoding': 'gzip' }),
    ];
    expect(answers.map((answer) => [answer.status, codeOf(answer)])).toEqual(
      Array(3).fill([413, 'LIMIT_EXCEEDED']),
    );
    expect((await fetch(`${suite.url}/graphql?query=${'x'.repeat(20_000)}`)).status).toBe(431);

    const other = await RawSocket.connect(suite.url);
    other.start(`{ __typename } #${'x'.repeat(BOUNDS.requestBytes)}`);
    expect((await other.closed).code).toBe(1009);
  });
});

describe('a malformed request', () => {
  it.each([
    ['broken JSON', '{"query": hunter2', {}],
    ['a batch', '[{"query":"{__typename}"},{"query":"{__typename}"}]', {}],
    ['JSON that is no object', '"hunter2"', {}],
    ['a query that is no text', '{"query":{"a":1}}', {}],
    ['variables that are no object', '{"query":"{__typename}","variables":[]}', {}],
    ['nothing', '', {}],
    ['a form', 'query={__typename}', { 'content-type': 'application/x-www-form-urlencoded' }],
    ['an unknown character set', '{}', { 'content-type': 'application/json; charset=hunter2' }],
    ['broken compression', 'hunter2', { 'content-encoding': 'gzip' }],
  ])('gets a 400 for %s', async (_, body, headers) => {
    const answer = await postRaw(suite.url, body, headers);
    expect([answer.status, codeOf(answer)]).toEqual([400, 'BAD_REQUEST']);
    expect(JSON.stringify(answer)).not.toContain('hunter2');
  });

  const longId = JSON.stringify({
    type: 'subscribe',
    id: 'x'.repeat(500),
    // A query could be answered before the second message is read, which would free its id.
    payload: { query: 'subscription { lobbyUpdates { ids } }' },
  });
  it.each([
    ['broken JSON', ['{"type":'], 4400],
    ['a message that only servers send', ['{"type":"next","id":"1","payload":{}}'], 4400],
    [
      'a ping too deep to echo',
      [`{"type":"ping","payload":{"a":${'['.repeat(30_000)}${']'.repeat(30_000)}}}`],
      4400,
    ],
    ['bytes that are no UTF-8', [Buffer.from([0xff, 0xfe])], 1007],
    ['a second initialisation', ['{"type":"connection_init"}'], 4429],
    ['a long id that is in use', [longId, longId], 4409],
  ])('closes its socket for %s', async (_, frames, code) => {
    const other = await RawSocket.connect(suite.url);
    other.sendTogether(() => frames.forEach((frame) => other.ws.send(frame, { binary: false })));
    expect((await other.closed).code).toBe(code);
  });

  it.each([
    ['{ presets {', 'GRAPHQL_PARSE_FAILED'],
    ['{ presets { "open', 'GRAPHQL_PARSE_FAILED'],
    ['{ nothing }', 'GRAPHQL_VALIDATION_FAILED'],
    ['{ presets { ... { a: name ... { a: description } } } }', 'GRAPHQL_VALIDATION_FAILED'],
    [
      '{ presets { a: name ... { ...f } } } fragment f on Preset { a: description }',
      'GRAPHQL_VALIDATION_FAILED',
    ],
    ['query ($id: ID!) { table(id: $id) { id } }', 'BAD_USER_INPUT'],
  ])('is located, and leaves the socket open: %s', async (query, code) => {
    for (const { status = 400, errors } of await everyWay(query)) {
      expect(status).toBe(400);
      expect(errors![0]).toEqual({
        message: expect.any(String),
        locations: expect.any(Array),
        extensions: { code },
      });
    }
    expect(socket.isOpen).toBe(true);
  });

  const guest = (name: string) => `createGuest(name: ${name}) { __typename }`;
  const byVariable = `mutation ($secret: String!) { ${guest('$secret')} }`;
  const rules = 'query ($input: RulesInput!) { rules(input: $input) { preset } }';
  it.each([
    [byVariable, { secret: ['hunter2; at "x"; hunter2'] }, '$secret'],
    [byVariable, { secret: 20_250_102 }, '$secret'],
    [rules, { input: { players: 'hunter2' } }, '$input.players'],
    [rules, { input: { preset: 'hunter2' } }, '$input.preset'],
    [rules, { input: { preset: ['hunter2'] } }, '$input.preset'],
    [rules, { input: { password: 'hunter2' } }, '"password" is not defined'],
    [`mutation { ${guest('hunter2')} }`, {}, 'String cannot represent'],
    [`mutation { ${guest('"a" "hunter2"')} }`, {}, 'Syntax Error'],
    ['{ rules(input: "hunter2") { preset } }', {}, 'RulesInput'],
    ['{ rules(input: { preset: hunter2 }) { preset } }', {}, 'does not exist'],
  ])('is told its fault without its values: %s %j', async (query, variables, says) => {
    for (const { errors } of await everyWay(query, JSON.stringify(variables))) {
      expect(errors![0].message).toContain(says);
      expect(JSON.stringify(errors)).not.toMatch(/hunter2|20250102/);
    }
  });
});

/** Each of these fields is a database read, which no client repeats for every player in every event of a page. */
const PLAYERS_FIGURES = ['statistics', 'ratings', 'ratingHistory'];

describe('real use', () => {
  let company: Company;
  beforeAll(async () => {
    company = await Company.deal(suite.url, { rules: { players: 2 } });
    const { hand } = await company.finishHand();
    await company.host.query(`{ finishedHand(id: "${hand.id}", wait: true) { id } }`);
  });

  /** Asks for three copies of a field, to show the room that the limits leave. */
  const thrice = (field: string) => `{ ${times(3, (index) => `a${index}: ${field}`)} }`;
  const page = (first: number, fields: string) => `finishedHands(first: ${first}) { nodes ${fields} }`;
  const tableWithout = (...leftOut: string[]) =>
    `table(id: "${company.tableId}") ${everyField('Table', leftOut)}`;
  it.each<[string, () => string]>([
    ['full introspection', () => getIntrospectionQuery({ oneOf: true, inputValueDeprecation: true })],
    ['every field of a table, with the latest chat', () => thrice(tableWithout('chatLines'))],
    ['every field of a table, with a page of chat', () => thrice(tableWithout('chat', 'edges'))],
    ['pages of 100 records', () => thrice(page(100, '{ record }'))],
    [
      '150 replays with all events',
      () => {
        const leftOut = [...PLAYERS_FIGURES, 'state', 'states', 'review', 'decisions'];
        const hands = everyField('FinishedHand', leftOut);
        return `{ a: ${page(100, '{ ...hand }')} b: ${page(50, '{ ...hand }')} } fragment hand on FinishedHand ${hands}`;
      },
    ],
    ['a page of 50 whole reviews', () => `{ ${page(50, `{ review ${everyField('Review')} }`)} }`],
    ['as many aliases as allowed', () => `{ ${times(BOUNDS.aliases, (index) => `a${index}: __typename`)} }`],
  ])('passes: %s', async (_, query) => {
    for (const { data, errors } of await everyWay(query())) {
      expect(errors).toBeUndefined();
      expect(data).toBeTruthy();
    }
  });

  it('passes: a subscription to every field of a table and of all events', async () => {
    const query = `subscription { tableUpdates(tableId: "${company.tableId}") ${everyField('TableUpdate', PLAYERS_FIGURES)} }`;
    expect(await socket.ask(query)).toEqual({ data: { tableUpdates: expect.any(Object) } });
  });

  it('passes: a subscription to the largest page of the lobby', async () => {
    const query = `subscription { lobbyUpdates(first: 100) ${everyField('LobbyUpdate', PLAYERS_FIGURES)} }`;
    expect(await socket.ask(query)).toEqual({ data: { lobbyUpdates: expect.any(Object) } });
  });

  it('passes: as many mutations as allowed', async () => {
    const guests = times(BOUNDS.mutations, (index) => `a${index}: createGuest(name: "A") { __typename }`);
    const { data } = await post(suite.url, `mutation { ${guests} }`);
    expect(Object.values(data)).toEqual(Array(BOUNDS.mutations).fill({ __typename: 'SignedIn' }));
  });
});

it('closes a socket that never initialises', async () => {
  expect((await neverInitialised.closed).code).toBe(4408);
});

it('has logged none of this as its own fault, and no secret', () => {
  expect(suite.server.complaints).toEqual([]);
  expect(suite.server.logs).not.toMatch(/hunter2|eyJ/);
});
