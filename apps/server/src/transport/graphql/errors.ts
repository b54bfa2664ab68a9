import { StorageDamagedError } from '@gaigel/damage';
import { Refusal } from '@gaigel/refusal';
import type { Logger } from '@gaigel/runtime';
import { QueryTooSlowError, StoreUnavailableError } from '@gaigel/store';
import { type ArgumentsHost, Catch } from '@nestjs/common';
import { BaseExceptionFilter } from '@nestjs/core';
import { GqlArgumentsHost } from '@nestjs/graphql';
import {
  GraphQLError,
  type GraphQLFormattedError,
  type GraphQLResolveInfo,
  OperationTypeNode,
} from 'graphql';
import { TaskCancelled } from '../scheduling/task';
import type { RequestContext } from './caller';
import { type Failure, failureOf } from './failures';
import { loggable, withoutValues } from './redaction';
import { requestIdOfError } from './request-id';
import { RequestWatch } from './request-watch';

export function asRefusal(error: unknown): Refusal | null {
  if (error instanceof Refusal) return error;
  // Nobody reads the answer to a cancelled task, but it must not be logged as a fault.
  if (error instanceof TaskCancelled) return new Refusal('UNAVAILABLE', error.message);
  if (error instanceof QueryTooSlowError)
    return new Refusal('LIMIT_EXCEEDED', error.message, { reason: 'QUERY_TOO_SLOW' });
  if (error instanceof StoreUnavailableError) {
    return new Refusal('UNAVAILABLE', 'The database is unavailable. Running tables go on.', {
      retryAfterMs: 1000,
    });
  }
  if (error instanceof StorageDamagedError) return new Refusal('UNAVAILABLE', 'The server is stopping.');
  return null;
}

/** Turns a mutation's refusal into its result. Queries and subscriptions report theirs as errors. */
@Catch()
export class RefusalsAsResults extends BaseExceptionFilter {
  constructor(private readonly watch: RequestWatch) {
    super();
  }

  override catch(error: unknown, host: ArgumentsHost): Failure | undefined {
    if (host.getType() === 'http') {
      super.catch(error, host);
      return undefined;
    }
    const refusal = asRefusal(error);
    const call = GqlArgumentsHost.create(host);
    const { operation } = call.getInfo<GraphQLResolveInfo>();
    if (refusal === null || operation.operation !== OperationTypeNode.MUTATION) throw error;
    this.watch.refused(refusal.code, call.getContext<RequestContext>().requestId);
    return failureOf(refusal);
  }
}

export function errorOf(refusal: Refusal): GraphQLError {
  return new GraphQLError(refusal.message, { originalError: refusal });
}

export type ErrorFormatter = (formatted: GraphQLFormattedError, error: unknown) => GraphQLFormattedError;

/**
 * Formats errors for both transports. An error that was not meant for the caller is logged, and the caller learns
 * nothing of it.
 */
export function errorFormatter(logger: Logger, watch: Pick<RequestWatch, 'refused'>): ErrorFormatter {
  const format: ErrorFormatter = (formatted, error) => {
    const cause = error instanceof GraphQLError ? (error.originalError ?? error) : error;
    const refusal = asRefusal(cause);
    const { locations, path } = formatted;
    if (refusal)
      return {
        message: refusal.message,
        locations,
        path,
        extensions: { code: refusal.code, ...refusal.details },
      };

    // An error without a path is about the request. One with a path is hidden, since graphql-js may quote a value
    // that it could not serialise.
    if (cause instanceof GraphQLError && path === undefined) {
      const code = formatted.extensions?.code;
      return {
        message: withoutValues(formatted.message),
        locations,
        extensions: {
          code: code === undefined || code === 'INTERNAL_SERVER_ERROR' ? 'BAD_USER_INPUT' : code,
        },
      };
    }
    const requestId = requestIdOfError(error);
    logger.error(
      { requestId, err: cause instanceof GraphQLError ? cause.name : loggable(cause), path },
      'A request failed unexpectedly',
    );
    return {
      message: 'Something went wrong in the server.',
      locations,
      path,
      extensions: { code: 'INTERNAL_SERVER_ERROR', requestId },
    };
  };
  return (formatted, error) => {
    const result = format(formatted, error);
    watch.refused(result.extensions!.code as string, requestIdOfError(error));
    return result;
  };
}
