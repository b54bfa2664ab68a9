import { Refusal } from '@gaigel/refusal';
import type { Logger } from '@gaigel/runtime';
import type { GraphQLSchema } from 'graphql';
import type { ConnectionInitMessage, ServerOptions } from 'graphql-ws';
import { errorOf } from '../graphql/errors';
import { BOUNDS } from '../limits/bounds';
import { Limits } from '../limits/limits';
import { Requests } from '../requests/requests';
import { UpdateResults } from '../requests/update-results';
import { Scheduler } from '../scheduling/scheduler';
import type { Admitted, Connection } from './connection';
import { SocketSessions } from './socket-sessions';

export interface SocketParts {
  logger: Logger;
  limits: Limits;
  scheduler: Scheduler;
  requests: Requests;
  updateResults: UpdateResults;
  socketSessions: SocketSessions;
}

type SocketOptions = ServerOptions<ConnectionInitMessage['payload'], Connection>;

/** Configures GraphQL over the socket. Each hook finds the socket's `Connection` as `extra`. */
export function socketOptions(
  schema: GraphQLSchema,
  { socketSessions, limits, requests, updateResults }: SocketParts,
): SocketOptions {
  return {
    connectionInitWaitTimeout: BOUNDS.initSeconds * 1000,
    onConnect: async ({ connectionParams: params, extra: connection }) =>
      connection.identify(
        await socketSessions.admit(connection.socket, params?.authorization ?? params?.Authorization),
      ),
    onSubscribe: async ({ extra: connection }, id, payload) => {
      const { address } = connection;
      const request =
        (await limits.requests.take(address)) ??
        requests.open({
          address,
          requestId: connection.idOfOperation(id),
          credentials: await socketSessions.confirm(connection.credentials),
        });
      if (request instanceof Refusal) return [errorOf(request)];
      const run = await requests.prepare(schema, payload, request);
      if ('errors' in run) return run.errors;
      // graphql-ws keeps the payload while a subscription lasts, and every seat would hold its own copy of the text.
      Object.assign(payload, { query: '' });
      const admitted: Admitted = {
        schema,
        document: run.operation.document,
        operationName: run.operation.name,
        variableValues: payload.variables,
        contextValue: run.context,
        connection,
        id,
        request,
        run,
      };
      return admitted;
    },
    // These two hooks receive what `onSubscribe` returned.
    execute: (args) => (args as Admitted).connection.execute(args as Admitted),
    subscribe: (args) => (args as Admitted).connection.subscribe(args as Admitted, updateResults),
    onNext: ({ extra }, id, _payload, _args, { data, errors }) =>
      errors && { data, errors: errors.map((error) => requests.formatted(error, extra.idOfOperation(id))) },
    onError: ({ extra }, id, _payload, errors) =>
      errors.map((error) => requests.formatted(error, extra.idOfOperation(id))),
  };
}
