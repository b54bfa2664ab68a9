// Writes a table's updates as a server would, with the API's real types and executor, but without a server.
import { NestFactory } from '@nestjs/core';
import { GraphQLSchemaBuilderModule, GraphQLSchemaFactory } from '@nestjs/graphql';
import type { TableUpdate } from '@gaigel/play';
import { getOperationAST, type GraphQLObjectType, parse } from 'graphql';
import { ChatResolver } from '../../../apps/server/src/api/play/chat.resolver';
import { EVENT_TYPES } from '../../../apps/server/src/api/play/events/event-types';
import { OccupantResolver } from '../../../apps/server/src/api/play/occupant.resolver';
import { TableResolver } from '../../../apps/server/src/api/play/table.resolver';
import { execute } from '../../../apps/server/src/transport/execution/execute';
import { piecesOf } from '../../../apps/server/src/transport/execution/json';
import { Operation } from '../../../apps/server/src/transport/execution/operation';
import { dropPropertyReaders } from '../../../apps/server/src/transport/execution/plain-fields';
import { Scheduler } from '../../../apps/server/src/transport/scheduling/scheduler';

const builder = await NestFactory.createApplicationContext(GraphQLSchemaBuilderModule, { logger: false });
const schema = dropPropertyReaders(
  await builder
    .get(GraphQLSchemaFactory)
    .create([TableResolver, OccupantResolver, ChatResolver], { orphanedTypes: EVENT_TYPES }),
);
await builder.close();

// A schema that is built alone has no resolvers. Those that read the database stay null, as if it were down.
const occupants = new OccupantResolver(undefined as never, { of: () => ({}) } as never);
const occupantFields = (schema.getType('Occupant') as GraphQLObjectType).getFields();
for (const name of ['playerId', 'isBot'] as const)
  occupantFields[name]!.resolve = (occupant) => occupants[name](occupant);
for (const root of [
  schema.getQueryType()!.getFields().table!,
  schema.getSubscriptionType()!.getFields().tableUpdates!,
])
  root.resolve = (value) => value;

export const EVENT_NAMES = EVENT_TYPES.map(({ name }) => name);

const task = new Scheduler(null).taskFor({ address: 'a', key: 'a' });

/** Gives a function that answers the document with JSON text: a subscription from an update, a query from a view. */
export function answering(text: string, variables: Record<string, unknown> = {}) {
  const document = parse(text);
  const operation = new Operation(schema, document, getOperationAST(document)!);
  const all = { id: 'table', tableId: 'table', ...variables };
  const run = {
    operation,
    plan: operation.planWith(all),
    variables: all,
    context: { task },
    formatError: (error: Error) => error,
  };
  return async (root: TableUpdate | TableUpdate['table']) => {
    const { json, hasErrors } = await execute(run, root);
    const answer = [...piecesOf(json)].join('');
    if (hasErrors) throw new Error(answer);
    return answer;
  };
}
