import { type GraphQLField, type GraphQLSchema, isObjectType } from 'graphql';

/** What NestJS calls the function that it gives every field without a resolver. */
const PROPERTY_READER = 'rootFieldResolver';

function readsItsOwnName({ name, resolve }: GraphQLField<unknown, unknown>): boolean {
  return (
    resolve?.name === PROPERTY_READER && (resolve as (parent: object) => unknown)({ [name]: name }) === name
  );
}

/** GraphQL reads a property by default, and the executor does so far quicker than it calls a resolver. */
export function dropPropertyReaders(schema: GraphQLSchema): GraphQLSchema {
  for (const type of Object.values(schema.getTypeMap()).filter(isObjectType)) {
    for (const field of Object.values(type.getFields()))
      if (readsItsOwnName(field)) field.resolve = undefined;
  }
  return schema;
}
