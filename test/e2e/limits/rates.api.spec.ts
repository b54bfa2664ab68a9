import { setTimeout as sleep } from 'node:timers/promises';
import { type GraphQLUnionType, getNamedType } from 'graphql';
import { Caller } from '../../support/api';
import { RawSocket } from '../../support/raw-socket';
import { serverForSuite } from '../../support/server';
import { until } from '../../support/until';
import { codeOf, DEFAULT_RATES, post, postRaw, schema, times } from '../../support/raw-requests';

const REQUESTS = 60;
const HOUR_MS = 3_600_000;

// The test plays a trusted proxy, and so can speak for any number of addresses.
const suite = serverForSuite({
  ...DEFAULT_RATES,
  GAIGEL_TRUSTED_PROXIES: 'loopback, 10.0.0.0/8',
  GAIGEL_RATE_REQUESTS: `${REQUESTS}/3600`,
  GAIGEL_RATE_SIGN_UP: '3/3600',
  GAIGEL_RATE_SIGN_IN: '8/3600',
  GAIGEL_RATE_SIGN_IN_NAME: '3/3600',
  GAIGEL_RATE_MOVES: '4/3600',
  GAIGEL_RATE_SIGNALS: '3/3600',
  GAIGEL_RATE_CHAT: '2/1',
  GAIGEL_RATE_OTHER: '2/3600',
});

const OUTCOME = '{ __typename ... on Failure { code } ... on TryAgain { retryAfterMs } }';
const SIGN_UP = 'createGuest(name: "A")';

let addresses = 0;
const freshAddress = () => `192.0.2.${++addresses}`;
const from = (address: string) => ({ 'x-forwarded-for': address });

async function send(call: string, address: string, token?: string) {
  const headers = { ...from(address), ...(token && { authorization: `Bearer ${token}` }) };
  const { data } = await post(suite.url, `mutation { it: ${call} ${OUTCOME} }`, headers);
  return data.it;
}

async function isLimited(call: string, address: string, token?: string) {
  return (await send(call, address, token)).code === 'RATE_LIMITED';
}

/** Returns how many times in a row the mutation gets past the rates. */
async function allowance(call: string, address: () => string, token?: string) {
  let count = 0;
  while (count < 20 && !(await isLimited(call, address(), token))) count++;
  return count;
}

const at = (address: string) => () => address;
const newToken = async () => {
  const query = `mutation { ${SIGN_UP} { ... on SignedIn { token } } }`;
  return (await post(suite.url, query, from(freshAddress()))).data.createGuest.token as string;
};

describe('the rate of a mutation', () => {
  it('can be told as TryAgain by every one', () => {
    const lacking = Object.values(schema.getMutationType()!.getFields()).filter(
      ({ type }) =>
        !(getNamedType(type) as GraphQLUnionType).getTypes().some(({ name }) => name === 'TryAgain'),
    );
    expect(lacking).toEqual([]);
  });

  it('counts both transports and each alias together', async () => {
    const address = freshAddress();
    const socket = await RawSocket.connect(suite.url, { headers: from(address) });
    expect(await send(SIGN_UP, address)).toEqual({ __typename: 'SignedIn' });
    const { data } = await socket.ask(
      `mutation { ${times(3, (index) => `a${index}: ${SIGN_UP} ${OUTCOME}`)} }`,
    );
    expect(Object.values(data)).toEqual([
      { __typename: 'SignedIn' },
      { __typename: 'SignedIn' },
      { __typename: 'TryAgain', code: 'RATE_LIMITED', retryAfterMs: expect.any(Number) },
    ]);
    expect(data.a2.retryAfterMs).toBeLessThanOrEqual(HOUR_MS);
    expect([await isLimited(SIGN_UP, address), await isLimited(SIGN_UP, freshAddress())]).toEqual([
      true,
      false,
    ]);
    await socket.close();
  });

  it('is one for all ways to sign up', async () => {
    const address = freshAddress();
    expect(await allowance('registerBot(name: "")', at(address))).toBe(3);
    expect(await isLimited('register(name: "A", password: "")', address)).toBe(true);
    expect(await isLimited(SIGN_UP, address)).toBe(true);
  });

  it('is kept for each player and each kind, wherever they send from', async () => {
    const [token, other] = [await newToken(), await newToken()];
    const move = 'move(tableId: "t", seen: "0", key: "k", move: { aus: true })';
    expect(await allowance(move, freshAddress, token)).toBe(4);
    expect(await allowance('knock(tableId: "t")', freshAddress, token)).toBe(0);
    expect(
      await allowance('signal(tableId: "t", signal: { strongInTrumps: true })', freshAddress, token),
    ).toBe(3);
    expect(await allowance('createTable', freshAddress, token)).toBe(2);
    expect(await allowance('leaveTable(tableId: "t")', freshAddress, token)).toBe(0);
    expect(await allowance(move, freshAddress, other)).toBe(4);
  });

  it('lets the same request through after the time that it names', async () => {
    const token = await newToken();
    const address = freshAddress();
    const chat = 'chat(tableId: "t", text: "Hallo")';
    const { retryAfterMs } = await until(async () => {
      const outcome = await send(chat, address, token);
      return outcome.code === 'RATE_LIMITED' && outcome;
    });
    // A timer may fire a millisecond early.
    await sleep(retryAfterMs + 2);
    expect((await send(chat, address, token)).code).toBe('NOT_FOUND');
  });
});

describe('the rate of password checks', () => {
  const PASSWORD = 'Schellenass7';
  const signIn = (name: string, password = 'wrong') => `signIn(name: "${name}", password: "${password}")`;
  async function register(name: string) {
    const query = `mutation { register(name: "${name}", password: "${PASSWORD}") { ... on SignedIn { token } } }`;
    return (await post(suite.url, query, from(freshAddress()))).data.register.token as string;
  }

  it('slows guesses at a name in any spelling, but leaves its owner a way in', async () => {
    await register('Anna');
    const stranger = freshAddress();
    expect(await allowance(signIn('Anna'), at(stranger))).toBe(3);
    expect(await isLimited(signIn(' ANNA', PASSWORD), stranger)).toBe(true);
    expect(await allowance(signIn('anna'), at(freshAddress()))).toBe(1);
    expect(await send(signIn('Anna', PASSWORD), freshAddress())).toEqual({ __typename: 'SignedIn' });
  });

  it('counts guesses at a recovery code with those at the password', async () => {
    await register('Agathe');
    const stranger = freshAddress();
    const recover = 'recoverAccount(name: "AGATHE", recoveryCode: "0000", newPassword: "long enough")';
    expect(await allowance(recover, at(stranger))).toBe(3);
    expect(await isLimited(signIn('Agathe', PASSWORD), stranger)).toBe(true);
  });

  it('slows an address that tries many names', async () => {
    const address = freshAddress();
    for (let name = 0; name < 8; name++)
      expect((await send(signIn(`Name ${name}`), address)).code).toBe('WRONG_CREDENTIALS');
    expect(await isLimited(signIn('Another'), address)).toBe(true);
  });

  it('slows guesses by somebody who has got hold of a token', async () => {
    const guesser = await register('Carla');
    expect(
      await allowance('register(name: "Carla", password: "a wrong guess")', at(freshAddress()), guesser),
    ).toBe(3);
    const token = await register('Berta');
    const address = freshAddress();
    const change = `changePassword(currentPassword: "wrong", newPassword: "${PASSWORD}")`;
    expect(await allowance(change, at(address), token)).toBe(3);
    expect(await isLimited('eraseAccount(password: "wrong")', address, token)).toBe(true);
  });
});

describe('the rate of requests', () => {
  it('counts requests, sockets, queries and subscriptions of an address, and refuses each', async () => {
    const headers = from(freshAddress());
    const socket = await RawSocket.connect(suite.url, { headers });
    for (let count = 1; count < REQUESTS - 2; count++) await postRaw(suite.url, '{', headers);
    expect(codeOf(await socket.ask('{ __typename }'))).toBeUndefined();
    expect(codeOf(await post(suite.url, '{ __typename }', headers))).toBeUndefined();

    const extensions = { code: 'RATE_LIMITED', retryAfterMs: expect.any(Number) };
    const refused = await post(suite.url, '{ __typename }', headers);
    expect(refused).toMatchObject({ status: 429, errors: [{ extensions }] });
    expect(Number(refused.headers.get('retry-after'))).toBeGreaterThan(0);
    expect(await socket.ask('{ __typename }')).toMatchObject({ errors: [{ extensions }] });
    expect(await socket.ask('subscription { tableUpdates(tableId: "t") { cursor } }')).toMatchObject({
      errors: [{ extensions }],
    });
    await expect(RawSocket.open(suite.url, headers)).rejects.toThrow('429');
    expect((await fetch(`${suite.url}/healthz`, { headers })).status).toBe(200);
    await socket.close();
  });
});

describe('an address', () => {
  it.each([
    ['IPv6 by its /64', '2001:db8:0:1::1', '2001:DB8::1:ffff:0:0:2', '2001:db8:0:2::1'],
    ['IPv4 in any dress', '198.51.100.1', '::ffff:198.51.100.1', '::ffff:198.51.100.2'],
    ['without its port', '198.51.100.3:50000', '198.51.100.3:50001', '[2001:db8:0:3::1]:50000'],
    ['behind all trusted proxies', '198.51.100.4', '198.51.100.4, 10.1.1.1', '198.51.100.5, 10.1.1.1'],
    [
      'whatever the client put in front',
      '198.51.100.6',
      '203.0.113.1, 198.51.100.6',
      '198.51.100.6, 198.51.100.7',
    ],
  ])('counts %s', async (_, address, same, other) => {
    expect(await allowance(SIGN_UP, at(address))).toBe(3);
    expect([await isLimited(SIGN_UP, same), await isLimited(SIGN_UP, other)]).toEqual([true, false]);
  });

  it("is the proxy's own if what it forwards is none", async () => {
    expect(await allowance(SIGN_UP, () => `nonsense-${++addresses}`)).toBe(3);
    expect((await new Caller(suite.url).send('createGuest', { name: 'A' }, '')).code).toBe('RATE_LIMITED');
  });
});
