import { once } from 'node:events';
import { isIPv6 } from 'node:net';
import type { Settings } from '@gaigel/settings';
import WebSocket from 'ws';
import type { ClockReading } from './clock';
import { fault, ok, skipped, type Verdict, warning } from './verdict';

const TIMEOUT_MS = 5000;
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[?::1\]?)$/;
const ANY_ADDRESS = /^(0\.0\.0\.0|::)$/;
const HEALTH_OF_PROJECTOR = 'ok\n';

/** The part of `/statusz` that says what the server made of this very request. */
interface Status {
  forwarding?: 'none' | 'trusted' | 'untrusted';
}

function get(url: string): Promise<Response> {
  return fetch(url, { redirect: 'manual', signal: AbortSignal.timeout(TIMEOUT_MS) });
}

/** Another program may answer at the address, with anything but a JSON object. */
async function fieldsOf<Fields>(response: Response): Promise<Partial<Fields>> {
  return (await response.json().catch(() => null)) ?? {};
}

/** `fetch` hides what went wrong in the cause of its error. */
function causeOf(error: unknown): string {
  const { message, code } = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
  return message || (code ?? 'no answer');
}

export async function checkServer({ host, port }: Settings): Promise<Verdict> {
  const reachable = ANY_ADDRESS.test(host) ? '127.0.0.1' : host;
  const url = `http://${isIPv6(reachable) ? `[${reachable}]` : reachable}:${port}`;
  const response = await get(`${url}/readyz`).catch(() => null);
  if (!response)
    return warning(
      `No server answers at ${url}. If one should, start it, or run this with its HOST and PORT.`,
    );
  const { status } = await fieldsOf<{ status: unknown }>(response);
  if (status === 'ready') return ok(`The server at ${url} is ready.`);
  if (status === 'not caught up with the event log')
    return fault(`The server at ${url} is not ready. Unless it has just started, read its log.`);
  const health = await get(`${url}/healthz`)
    .then((answer) => answer.text())
    .catch(() => null);
  return response.status === 404 && health === HEALTH_OF_PROJECTOR
    ? skipped(`A projector answers at ${url}. To check a server, run this with its HOST and PORT.`)
    : fault(`Another program answers at ${url}. Stop it, or set another PORT.`);
}

async function socketFailure(publicUrl: string): Promise<string | null> {
  const socket = new WebSocket(`${publicUrl.replace(/^http/, 'ws')}/graphql`, 'graphql-transport-ws', {
    origin: new URL(publicUrl).origin,
    handshakeTimeout: TIMEOUT_MS,
  });
  return once(socket, 'open').then(() => (socket.terminate(), null), causeOf);
}

async function judgeWayIn(publicUrl: string, response: Response, { forwarding }: Status): Promise<Verdict> {
  const redirect = response.headers.get('location');
  if (redirect)
    return fault(`${publicUrl} leads on to ${redirect}. Set GAIGEL_PUBLIC_URL to the final address.`);
  if (!forwarding)
    return fault(
      `${publicUrl}/statusz answers with status ${response.status}, and not as Gaigel does. Start the server, and let the proxy pass every path on to it.`,
    );
  const failure = await socketFailure(publicUrl);
  if (failure)
    return fault(
      `No WebSocket opens at ${publicUrl} (${failure}), so nobody can play. Let the proxy pass upgrades on /graphql.`,
    );

  const asOne = 'so all players count as one address and share its limits.';
  const { protocol, hostname } = new URL(publicUrl);
  if (forwarding === 'untrusted')
    return fault(
      `The server does not trust its proxy, ${asOne} Put the proxy's address in GAIGEL_TRUSTED_PROXIES.`,
    );
  // Gaigel speaks no TLS, so an https address has a proxy in front.
  if (forwarding === 'none' && protocol === 'https:')
    return fault(`The proxy sends no X-Forwarded-For, ${asOne} Let it set that header.`);
  if (protocol === 'http:' && !LOOPBACK.test(hostname))
    return warning(
      `${publicUrl} works, but passwords travel unencrypted. Outside your own network, put a proxy with TLS in front.`,
    );
  return ok(`${publicUrl} reaches the server, also by WebSocket.`);
}

/** Goes the way that players come. It also reads the clock of whatever answers there. */
export async function checkPublicAddress({
  host,
  site,
  limits,
}: Settings): Promise<{ verdict: Verdict; clock?: ClockReading; reachesServer?: boolean }> {
  const { publicUrl } = site;
  if (publicUrl === null) {
    const isPrivate = LOOPBACK.test(host) && limits.trustedProxies.length === 0;
    const verdict = isPrivate
      ? ok('Only this machine can reach the server, and it has no public address.')
      : warning(
          'Others can reach the server. Set GAIGEL_PUBLIC_URL, so that links work and their way in can be checked.',
        );
    return { verdict };
  }
  const askedAt = Date.now();
  const response = await get(`${publicUrl}/statusz`).catch(causeOf);
  if (typeof response === 'string')
    return {
      verdict: fault(
        `${publicUrl} cannot be reached from here (${response}). Check its name, its certificate, and that proxy and server run.`,
      ),
    };
  const time = Date.parse(response.headers.get('date') ?? '');
  const clock = time ? { source: publicUrl, time, askedAt, answeredAt: Date.now() } : undefined;
  const status = await fieldsOf<Status>(response);
  return {
    verdict: await judgeWayIn(publicUrl, response, status),
    clock,
    reachesServer: Boolean(status.forwarding),
  };
}
