import { type GraphQLField, type GraphQLSchema, isObjectType } from 'graphql';

/** The name of the function that NestJS gives every field without a resolver. */
const PROPERTY_READER = 'rootFieldResolver';

function readsItsOwnName({ name, resolve }: GraphQLField<unknown, unknown>): boolean {
  return (
    resolve?.name === PROPERTY_READER && (resolve as (parent: object) => unknown)({ [name]: name }) === name
  );
}

/**
 * Removes NestJS's resolvers that only read a property. The executor reads one by default, far faster than it calls
 * a resolver.
 */
export function dropPropertyReaders(schema: GraphQLSchema): GraphQLSchema {
  for (const type of Object.values(schema.getTypeMap()).filter(isObjectType)) {
    for (const field of Object.values(type.getFields()))
      if (readsItsOwnName(field)) field.resolve = undefined;
  }
  return schema;
}
