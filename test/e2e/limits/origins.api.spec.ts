import { RawSocket } from '../../support/raw-socket';
import { serverForSuite } from '../../support/server';
import { codeOf, DEFAULT_RATES, post, statusOf } from '../../support/raw-requests';

const FRIEND = 'https://club.example';
const STRANGER = 'https://club.example.org';

const suite = serverForSuite({
  ...DEFAULT_RATES,
  GAIGEL_ALLOWED_ORIGINS: FRIEND,
  GAIGEL_RATE_SIGN_UP: '2/3600',
});

const preflight = (origin: string) =>
  fetch(`${suite.url}/graphql`, {
    method: 'OPTIONS',
    headers: {
      origin,
      'access-control-request-method': 'POST',
      'access-control-request-headers': 'authorization,content-type',
    },
  });

it.each<[string, () => Record<string, string>]>([
  ['a program', () => ({})],
  ['its own pages', () => ({ origin: suite.url })],
  ['its own pages under another host name', () => ({ origin: STRANGER, 'sec-fetch-site': 'same-origin' })],
  ['an allowed origin', () => ({ origin: FRIEND })],
])('serves %s on both transports', async (_, headers) => {
  expect((await post(suite.url, '{ __typename }', headers())).data).toEqual({ __typename: 'Query' });
  const socket = await RawSocket.connect(suite.url, { headers: headers() });
  expect((await socket.ask('{ __typename }')).data).toEqual({ __typename: 'Query' });
  await socket.close();
});

it.each<Record<string, string>>([
  { origin: STRANGER },
  { origin: 'http://club.example' },
  { origin: 'http://127.0.0.1:1' },
  { origin: 'null' },
  { origin: STRANGER, 'x-forwarded-host': new URL(STRANGER).host },
])('refuses %j on both transports', async (headers) => {
  const answer = await post(suite.url, '{ __typename }', headers);
  expect([answer.status, codeOf(answer)]).toEqual([403, 'FORBIDDEN']);
  expect(answer.headers.get('access-control-allow-origin')).toBeNull();
  await expect(RawSocket.open(suite.url, headers)).rejects.toThrow('403');
});

it('lets the browser of an allowed origin send a token and read a refusal', async () => {
  expect(Object.fromEntries((await preflight(FRIEND)).headers)).toMatchObject({
    'access-control-allow-origin': FRIEND,
    'access-control-allow-headers': 'authorization,content-type',
    vary: expect.stringContaining('Origin'),
  });
  expect((await preflight(STRANGER)).headers.get('access-control-allow-origin')).toBeNull();
  const tooLarge = await post(suite.url, ' '.repeat(100_000), { origin: FRIEND });
  expect([tooLarge.status, tooLarge.headers.get('access-control-allow-origin')]).toEqual([413, FRIEND]);
});

it('believes no X-Forwarded-For unless a proxy is named', async () => {
  const signUp = 'mutation { createGuest(name: "A") { __typename } }';
  const socket = await RawSocket.connect(suite.url, { headers: { 'x-forwarded-for': '192.0.2.1' } });
  const answers = [
    await post(suite.url, signUp, { 'x-forwarded-for': '192.0.2.2' }),
    await post(suite.url, signUp, { 'x-forwarded-for': '192.0.2.3' }),
    await socket.ask(signUp),
  ];
  expect(answers.map(({ data }) => data.createGuest.__typename)).toEqual([
    'SignedIn',
    'SignedIn',
    'TryAgain',
  ]);
  expect((await statusOf(suite.url)).rateRefusals).toBe(1);
  await socket.close();
});
