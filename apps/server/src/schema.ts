import { NestFactory } from '@nestjs/core';
import { GraphQLSchemaBuilderModule, GraphQLSchemaFactory } from '@nestjs/graphql';
import { lexicographicSortSchema, printSchema } from 'graphql';
import { EVENT_TYPES } from './api/play/events/event-types';
import { RESOLVERS } from './resolvers';

/** The sorted schema, built without a server or its storage. */
export async function schemaText(): Promise<string> {
  const context = await NestFactory.createApplicationContext(GraphQLSchemaBuilderModule, {
    logger: false,
    abortOnError: false,
  });
  const schema = await context.get(GraphQLSchemaFactory).create(RESOLVERS, { orphanedTypes: EVENT_TYPES });
  await context.close();
  return `${printSchema(lexicographicSortSchema(schema))}\n`;
}
