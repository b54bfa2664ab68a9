import type { Provider } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { GraphQLSchemaBuilderModule, GraphQLSchemaFactory } from '@nestjs/graphql';
import { type GraphQLSchema, lexicographicSortSchema, printSchema } from 'graphql';
import { EVENT_TYPES } from './api/play/events/event-types';
import { FEATURES } from './app.module';

/** Builds the schema without a server or its storage. Its fields have their extensions, but no resolvers. */
export async function buildApiSchema(): Promise<GraphQLSchema> {
  const resolvers = FEATURES.flatMap(
    (feature) => (Reflect.getMetadata('providers', feature) ?? []) as Provider[],
  ).filter((provider) => typeof provider === 'function');
  const context = await NestFactory.createApplicationContext(GraphQLSchemaBuilderModule, {
    logger: false,
    abortOnError: false,
  });
  const schema = await context.get(GraphQLSchemaFactory).create(resolvers, { orphanedTypes: EVENT_TYPES });
  await context.close();
  return lexicographicSortSchema(schema);
}

export async function schemaText(): Promise<string> {
  return `${printSchema(await buildApiSchema())}\n`;
}
