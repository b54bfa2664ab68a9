import { ApolloServerPluginCacheControlDisabled } from '@apollo/server/plugin/disabled';
import type { ApolloDriverConfig } from '@nestjs/apollo';
import { EVENT_TYPES } from '../../api/play/events/event-types';
import { API_PATH } from '../limits/bounds';
import type { Services } from '../../services';
import { guardPlugin } from './graphql-handler';

/** GraphQL over HTTP. The socket serves the same schema, under `socketOptions`. */
export function driverOptions({ injectable: { requests }, formatError }: Services): ApolloDriverConfig {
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
    plugins: [guardPlugin(requests), ApolloServerPluginCacheControlDisabled()],
    formatError,
  };
}
