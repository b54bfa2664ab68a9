import type { IncomingMessage } from 'node:http';
import type { ApolloDriverConfig } from '@nestjs/apollo';
import type { Context } from 'graphql-ws';
import { EVENT_TYPES } from '../events/event-types';
import type { Services } from '../services';
import { type Credentials, credentialsOf, type RequestContext } from './caller';
import { errorFormatter } from './errors';

type SocketContext = Context<Record<string, unknown> | undefined, { credentials: Credentials }>;

export function driverOptions({ injectable: { tokens }, logger }: Services): ApolloDriverConfig {
  return {
    path: '/graphql',
    autoSchemaFile: true,
    sortSchema: true,
    buildSchemaOptions: { orphanedTypes: EVENT_TYPES },
    introspection: true,
    graphiql: false,
    includeStacktraceInErrorResponses: false,
    formatError: errorFormatter(logger),
    context: async (source: { req: IncomingMessage } | SocketContext): Promise<RequestContext> => ({
      credentials:
        'req' in source
          ? await credentialsOf(tokens, source.req.headers.authorization)
          : source.extra.credentials,
    }),
    subscriptions: {
      'graphql-ws': {
        onConnect: async (context) => {
          const { connectionParams: params, extra } = context as SocketContext;
          extra.credentials = await credentialsOf(tokens, params?.authorization ?? params?.Authorization);
        },
      },
    },
  };
}
