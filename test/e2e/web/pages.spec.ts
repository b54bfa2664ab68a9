import { readFileSync } from 'node:fs';
import { get, type IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { clientRig } from '../../support/client-rig';
import { RawSocket } from '../../support/raw-socket';
import { serverForSuite } from '../../support/server';

const SITE = {
  publicUrl: 'https://gaigel.club.example',
  imprintUrl: 'https://club.example/impressum',
  privacyUrl: null,
  simulated: false,
  chatDays: 30,
};

const suite = serverForSuite({
  GAIGEL_PUBLIC_URL: `${SITE.publicUrl}/`,
  GAIGEL_IMPRINT_URL: SITE.imprintUrl,
  GAIGEL_RATES: 'true',
  GAIGEL_RATE_REQUESTS: '50/3600',
});
const { guest } = clientRig(suite);

const page = readFileSync('dist/apps/web/index.html', 'utf8');
const script = /src="(\/assets\/[^"]+\.js)"/.exec(page)![1]!;

/** Requests a path. Unlike `fetch`, it can send any Host header, and unpacks nothing. */
async function load(path: string, headers: Record<string, string> = {}) {
  const response = await new Promise<IncomingMessage>((resolve, reject) =>
    get(suite.url, { path, headers }, resolve).on('error', reject),
  );
  return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
}

it.each(['/', '/new?preset=standard', '/search', '/table/abc?invite=x', '/replay/a.b', '/exports'])(
  'gives the app for %s',
  async (path) => {
    const { status, headers, body } = await load(path);
    expect([status, headers['cache-control'], String(body)]).toEqual([200, 'no-cache', page]);
  },
);

it.each([
  ['/assets/gone.js', 404],
  ['/assets/', 404],
  ['/missing.png', 404],
  ['/graphiql/assets/gone.js', 404],
  ['/assets/../../server/main.js', 404],
  ['/%E0', 400],
  ['/export/other', 404],
  ['/graphql', 400],
])('gives no page for %s, and nothing to keep', async (path, expected) => {
  const { status, headers } = await load(path);
  expect(status).toBe(expected);
  expect(headers['cache-control'] ?? '').not.toContain('immutable');
});

it('gives no page for a POST', async () => {
  expect((await fetch(`${suite.url}/new`, { method: 'POST' })).status).toBe(404);
});

it.each([
  ['gzip, deflate, br', 'br', brotliDecompressSync],
  ['gzip, deflate', 'gzip', gunzipSync],
  ['identity', undefined, (body: Buffer) => body],
])('sends a script for good to a browser that accepts %s', async (accepted, encoding, unpack) => {
  const { headers, body } = await load(script, { 'accept-encoding': accepted });
  expect(headers['content-encoding']).toBe(encoding);
  expect(headers['content-type']).toContain('javascript');
  expect(headers['cache-control']).toBe('public, max-age=31536000, immutable');
  expect(unpack(body).equals(readFileSync(`dist/apps/web${script}`))).toBe(true);
});

it.each([
  ['club.lan:4000', ' ws://club.lan:4000 wss://club.lan:4000'],
  ['[::1]:4000', ''],
  ['club.lan; script-src *', ''],
])('sends a strict policy that suits plain HTTP at %s', async (host, sockets) => {
  const { headers } = await load('/', { host });
  expect(String(headers['content-security-policy']).split(';')).toEqual([
    "default-src 'self'",
    `connect-src 'self'${sockets}`,
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ]);
  expect(headers['strict-transport-security']).toBeUndefined();
});

it('allows GraphiQL its styles, and no more scripts or hosts than the app', async () => {
  const policyAt = async (path: string) =>
    String((await load(path)).headers['content-security-policy']).split(';');
  expect(await policyAt('/graphiql')).toEqual([
    ...(await policyAt('/')),
    "style-src 'self' 'unsafe-inline'",
    "font-src 'self' data:",
    "img-src 'self' data:",
  ]);
});

it.each([
  { host: 'club.lan:4000', origin: 'http://club.lan:4000' },
  { host: 'behind-a-proxy', origin: SITE.publicUrl },
])('opens the socket for its own page at $origin', async (headers) => {
  const socket = await RawSocket.connect(suite.url, { headers });
  expect((await socket.ask('{ __typename }')).data).toEqual({ __typename: 'Query' });
  await socket.close();
});

it('counts no page or file against the rate of requests', async () => {
  const phones = Array.from({ length: 30 }, () => [load('/'), load(script, { 'accept-encoding': 'gzip' })]);
  expect(new Set((await Promise.all(phones.flat())).map(({ status }) => status))).toEqual(new Set([200]));
});

it('tells of the site, and the client builds its links on the public address', async () => {
  const ann = await guest();
  expect(await ann.site.get()).toEqual(SITE);
  expect(await ann.links.toRules({})).toBe(`${SITE.publicUrl}/new?preset=standard`);
});
