import type { IncomingMessage } from 'node:http';
import { ApolloServerPluginCacheControlDisabled } from '@apollo/server/plugin/disabled';
import type { ApolloDriverConfig } from '@nestjs/apollo';
import { EVENT_TYPES } from '../events/event-types';
import { API_PATH } from '../limits/bounds';
import { guardPlugin } from '../guard/guard-plugin';
import type { Sender } from '../limits/sender';
import { requestIdOf } from '../monitoring/request-id';
import type { Services } from '../services';
import { credentialsOf } from '../graphql/caller';
import { errorFormatter } from '../graphql/errors';

/** GraphQL over HTTP. The socket serves the same schema, under `socketOptions`. */
export function driverOptions({
  injectable: { sessions, limits, requestWatch },
  logger,
}: Services): ApolloDriverConfig {
  const formatError = errorFormatter(logger, requestWatch);
  return {
    path: API_PATH,
    autoSchemaFile: true,
    sortSchema: true,
    buildSchemaOptions: { orphanedTypes: EVENT_TYPES },
    introspection: true,
    graphiql: false,
    includeStacktraceInErrorResponses: false,
    allowBatchedHttpRequests: false,
    // The guard keeps the documents, for both transports.
    persistedQueries: false,
    documentStore: null,
    // Nothing may be cached, and the plugin that works this out would wrap every field, for the socket too.
    plugins: [guardPlugin(limits.guard, formatError), ApolloServerPluginCacheControlDisabled()],
    formatError,
    context: async ({ req }: { req: IncomingMessage }): Promise<Sender> => ({
      requestId: requestIdOf(req),
      address: limits.addresses.of(req),
      credentials: await credentialsOf(sessions, req.headers.authorization),
    }),
  };
}
