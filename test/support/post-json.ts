import { once } from 'node:events';
import { type OutgoingHttpHeaders, request } from 'node:http';
import { json } from 'node:stream/consumers';

/** Posts JSON without `fetch`, which takes more time over each of the thousands of requests that the suites send. */
export async function postJson(url: string, body: object, headers: OutgoingHttpHeaders): Promise<any> {
  const sent = request(url, { method: 'POST', headers: { 'content-type': 'application/json', ...headers } });
  // Once the answer has begun, a broken connection fails its reading instead.
  sent.on('error', () => undefined).end(JSON.stringify(body));
  const [response] = await once(sent, 'response').catch((error) => {
    // The server may close an idle connection just as it is used again.
    if (sent.reusedSocket && error.code === 'ECONNRESET') return [];
    throw error;
  });
  return response ? json(response) : postJson(url, body, headers);
}
