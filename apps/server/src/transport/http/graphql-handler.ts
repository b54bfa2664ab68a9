import {
  type ApolloServer,
  type ApolloServerPlugin,
  type GraphQLRequestListener,
  HeaderMap,
} from '@apollo/server';
import type { Refusal } from '@gaigel/refusal';
import { HttpStatus } from '@nestjs/common';
import type { Request, Response } from 'express';
import { type DocumentNode, Kind } from 'graphql';
import { type Json, surround } from '../execution/json';
import { noteRequestOf } from '../graphql/request-id';
import { BOUNDS } from '../limits/bounds';
import type { OpenRequest, Prepared, Refused, Requests } from '../requests/requests';
import { unlessCancelled } from '../scheduling/task';
import { httpRefusalOf, refuse } from './http-refusal';
import { readBody } from './request-body';
import { countUntilDone, openRequestOf, sendJson } from './request-queue';

const NO_OPERATION: DocumentNode = { kind: Kind.DOCUMENT, definitions: [] };

interface ApolloContext {
  request: OpenRequest;
  /** Apollo copies the context, so what must come back out is set through a function. */
  admit(run: Prepared): void;
}

/**
 * Puts the guard in the place of Apollo's own parsing and validation, which it skips once it has a document.
 * An operation that passes is handed back to `graphqlHandler`.
 */
export function guardPlugin(requests: Requests): ApolloServerPlugin<ApolloContext> {
  return {
    requestDidStart(): Promise<GraphQLRequestListener<ApolloContext>> {
      let verdict: Prepared | Refused;
      return Promise.resolve({
        async didResolveSource(context) {
          const { schema, request, source, contextValue } = context;
          // An error thrown at this stage would become a 500, so a refusal is kept for `responseForOperation`.
          verdict = await requests.prepare(schema, { ...request, query: source }, contextValue.request);
          Object.assign(context, {
            document: 'errors' in verdict ? NO_OPERATION : verdict.operation.document,
          });
        },
        didEncounterErrors: ({ errors, contextValue }) =>
          Promise.resolve(void noteRequestOf(errors, contextValue.request.requestId)),
        responseForOperation({ contextValue }) {
          if (!('errors' in verdict)) {
            // NestJS's own plugin refuses a subscription over HTTP.
            if (verdict.operation.isSubscription) return Promise.resolve(null);
            contextValue.admit(verdict);
            const http = { headers: new HeaderMap() };
            return Promise.resolve({ http, body: { kind: 'single', singleResult: { data: null } } });
          }
          const errors = verdict.errors.map((error) =>
            requests.formatted(error, contextValue.request.requestId),
          );
          const details = errors[0]!.extensions as { code: string; retryAfterMs?: number };
          const { status, headers } =
            details.code === 'RATE_LIMITED'
              ? httpRefusalOf({ code: details.code, message: '', details })
              : { status: HttpStatus.BAD_REQUEST, headers: {} };
          return Promise.resolve({
            http: { status, headers: new HeaderMap(Object.entries(headers)) },
            body: { kind: 'single', singleResult: { errors } },
          });
        },
      });
    },
  };
}

/**
 * Apollo reads the request and chooses the answer's head. Its own middleware would then want the whole body as one
 * string, so this takes that middleware's place, and runs the operation in slices.
 */
export function graphqlHandler(
  apollo: () => ApolloServer,
  requests: Requests,
): (request: Request, response: Response) => Promise<void> {
  return (request, response) => countUntilDone(request, handle(request, response));

  async function handle(request: Request, response: Response): Promise<void> {
    const body = await readBody(request, response, openRequestOf(request).task);
    if (!('json' in body)) {
      refuse(response, body);
      return;
    }
    let run: Prepared | undefined;
    const context: ApolloContext = { request: openRequestOf(request), admit: (admitted) => (run = admitted) };
    const headers = Object.entries(request.headers).map(([name, value]) => [name, String(value)] as const);
    const answer = await apollo().executeHTTPGraphQLRequest({
      httpGraphQLRequest: {
        method: request.method,
        headers: new HeaderMap(headers),
        search: request.url.replace(/^[^?]*/, ''),
        body: body.json,
      },
      context: () => Promise.resolve(context),
    });
    response.status(answer.status ?? HttpStatus.OK).setHeaders(answer.headers);
    if (run) {
      // While a request waits its turn, it is the server that is silent, so the idle timeout is switched off.
      request.socket.setTimeout(0);
      const send = (json: Json, refusal?: Refusal): Promise<void> => {
        const { status, headers } = refusal ? httpRefusalOf(refusal) : { status: HttpStatus.OK, headers: {} };
        request.socket.setTimeout(BOUNDS.httpSeconds * 1000);
        // Apollo ends its own answers with a newline too, and shell scripts rely on it.
        return sendJson(response.status(status).set(headers), surround('', json, '\n'));
      };
      await requests.answer(run, send).catch(unlessCancelled);
    } else response.end((answer.body as { string: string }).string);
  }
}
