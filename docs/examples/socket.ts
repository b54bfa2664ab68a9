// What the game client and the replay viewer share: graphql-ws, with generated types.
import { createClient } from 'graphql-ws';
import WebSocket from 'ws';
import type { TypedDocumentString } from './generated/graphql.js';

export function connect(token?: string) {
  const client = createClient({
    url: `${process.env.URL ?? 'http://127.0.0.1:4000'}/graphql`.replace('http', 'ws'),
    webSocketImpl: WebSocket,
    connectionParams: token ? { authorization: `Bearer ${token}` } : {},
  });

  async function* follow<Result, Variables extends Record<string, unknown>>(
    document: TypedDocumentString<Result, Variables>,
    variables: Variables,
  ) {
    for await (const { data, errors } of client.iterate<Result>({ query: String(document), variables })) {
      if (errors || !data) throw new Error(errors?.[0].message);
      yield data;
    }
  }

  async function ask<Result, Variables extends Record<string, unknown>>(
    document: TypedDocumentString<Result, Variables>,
    variables: Variables,
  ) {
    for await (const data of follow(document, variables)) return data;
    throw new Error('There was no answer.');
  }

  return { follow, ask };
}
