import { createTransport, type Transport } from '@graphiql/toolkit';
import { createClient } from 'graphql-ws';

const PATH = '/graphql';
const HTTP = { url: PATH, enableIncrementalDelivery: false, supportedMethods: ['POST' as const] };

/** An `Authorization` header in the headers editor overrides the player's token, for subscriptions too. */
export function transportWith(token: () => string | null): Transport {
  return {
    ...HTTP,
    method: 'POST',
    send(request) {
      const given = new Headers(request.headers).get('authorization');
      const own = token();
      const authorization = given ?? (own && `Bearer ${own}`);
      const headers: Record<string, string> = authorization ? { authorization } : {};
      // The socket connects only for a subscription, and stays open for as long as that lasts.
      const subscriptionClient = createClient({
        url: location.origin.replace('http', 'ws') + PATH,
        connectionParams: headers,
      });
      return createTransport({ ...HTTP, headers, subscriptionClient }).send(request);
    },
  };
}
