import type { GraphQLError, GraphQLFormattedError, GraphQLSchema } from 'graphql';
import type { ConnectionInitMessage, ServerOptions } from 'graphql-ws';
import { SocketContext } from '../execution/socket-context';
import { BOUNDS } from '../limits/bounds';
import type { Admitted, Connection } from './connection';
import { noteRequestOf } from '../monitoring/request-id';
import type { Services } from '../services';
import { errorFormatter, errorOf } from '../graphql/errors';

export type SocketOptions = ServerOptions<ConnectionInitMessage['payload'], Connection>;

/** GraphQL over the socket. Each hook finds the socket's `Connection` as `extra`. */
export function socketOptions(
  schema: GraphQLSchema,
  { injectable: { socketSessions, limits, requestWatch }, runner, updateResults, logger }: Services,
): SocketOptions {
  const formatError = errorFormatter(logger, requestWatch);
  const formatted = (errors: readonly GraphQLError[], requestId: string): GraphQLFormattedError[] =>
    noteRequestOf(errors, requestId).map((error) => formatError(error.toJSON(), error));

  return {
    connectionInitWaitTimeout: BOUNDS.initSeconds * 1000,
    onConnect: async ({ connectionParams: params, extra: connection }) =>
      connection.identify(
        await socketSessions.admit(connection.socket, params?.authorization ?? params?.Authorization),
      ),
    onSubscribe: async ({ extra: connection }, id, request) => {
      const refusal = await limits.rates.requests.take(connection.address);
      if (refusal) return [errorOf(refusal)];
      const verdict = limits.guard.judge(schema, request, connection.address);
      if ('errors' in verdict) return verdict.errors;
      const credentials = await socketSessions.confirm(connection.credentials);
      const { operation, cost } = verdict;
      const { variables } = request;
      const context = new SocketContext(connection.idOfOperation(id), connection.address, credentials);
      const admitted: Admitted = {
        schema,
        document: operation.document,
        operationName: operation.name,
        variableValues: variables,
        contextValue: context,
        connection,
        id,
        cost,
        run: { operation, variables, context },
      };
      return admitted;
    },
    // These two get what `onSubscribe` gave.
    execute: (args) => (args as Admitted).connection.execute(args as Admitted, runner),
    subscribe: (args) => (args as Admitted).connection.subscribe(args as Admitted, updateResults),
    onNext: ({ extra }, id, _request, _args, { data, errors }) =>
      errors && { data, errors: formatted(errors, extra.idOfOperation(id)) },
    onError: ({ extra }, id, _request, errors) => formatted(errors, extra.idOfOperation(id)),
  };
}
