import { type ApolloServerPlugin, type GraphQLRequestListener, HeaderMap } from '@apollo/server';
import { HttpStatus } from '@nestjs/common';
import { type DocumentNode, type GraphQLError, Kind } from 'graphql';
import type { ErrorFormatter } from '../graphql/errors';
import { noteRequestOf } from '../monitoring/request-id';
import type { RequestGuard } from './request-guard';
import type { Sender } from '../limits/sender';

const NO_OPERATION: DocumentNode = { kind: Kind.DOCUMENT, definitions: [] };

/** Puts the guard in the place of Apollo's own parsing and validation, which it skips once it has a document. */
export function guardPlugin(guard: RequestGuard, formatError: ErrorFormatter): ApolloServerPlugin<Sender> {
  return {
    requestDidStart(): Promise<GraphQLRequestListener<Sender>> {
      let refusals: readonly GraphQLError[] | null = null;
      return Promise.resolve({
        didResolveSource(context) {
          const { schema, request, source, contextValue } = context;
          const verdict = guard.judge(schema, { ...request, query: source }, contextValue.address);
          // An error thrown at this stage would become a 500, so a refusal waits for the next.
          if ('errors' in verdict) refusals = verdict.errors;
          Object.assign(context, {
            document: 'operation' in verdict ? verdict.operation.document : NO_OPERATION,
          });
          return Promise.resolve();
        },
        didEncounterErrors: ({ errors, contextValue }) =>
          Promise.resolve(void noteRequestOf(errors, contextValue.requestId)),
        responseForOperation({ contextValue }) {
          if (refusals === null) return Promise.resolve(null);
          const errors = noteRequestOf(refusals, contextValue.requestId).map((error) =>
            formatError(error.toJSON(), error),
          );
          return Promise.resolve({
            http: { status: HttpStatus.BAD_REQUEST, headers: new HeaderMap() },
            body: { kind: 'single', singleResult: { errors } },
          });
        },
      });
    },
  };
}
