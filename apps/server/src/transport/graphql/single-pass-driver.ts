import { ApolloDriver, type ApolloDriverConfig } from '@nestjs/apollo';
import { Injectable, type Type } from '@nestjs/common';
import {
  type GraphQLFieldResolver,
  type GraphQLSchema,
  type GraphQLSchemaConfig,
  isObjectType,
  lexicographicSortSchema,
} from 'graphql';

type Resolve = GraphQLFieldResolver<unknown, unknown>;
type Resolvers = Record<string, Record<string, Resolve | { resolve: Resolve; subscribe: Resolve }>>;

/** The parts of NestJS's `GraphQLFactory` that it types as private. Check them when you upgrade NestJS. */
interface FactoryParts {
  resolversExplorerService: { explore(): Resolvers; getAllCtors(): Type[] };
  gqlSchemaBuilder: {
    build(file: true, options: ApolloDriverConfig, resolvers: Type[]): Promise<GraphQLSchema>;
  };
  /** Passes resolvers on to the types that inherit their fields. */
  overrideOrExtendResolvers(
    from: GraphQLSchemaConfig,
    to: GraphQLSchemaConfig,
    bound: GraphQLSchema,
    resolvers: Resolvers,
    middleware: [],
  ): unknown;
}

/**
 * Builds the schema once, and binds the resolvers to it. To bind them, NestJS's own driver prints the schema, parses
 * that text and builds a second schema from it.
 */
@Injectable()
export class SinglePassDriver extends ApolloDriver {
  override async generateSchema(options: ApolloDriverConfig): Promise<GraphQLSchema> {
    const factory = this.graphQlFactory as unknown as FactoryParts;
    const explorer = factory.resolversExplorerService;
    const resolvers = explorer.explore();
    const schema = await factory.gqlSchemaBuilder.build(true, options, explorer.getAllCtors());
    for (const [typeName, fields] of Object.entries(resolvers)) {
      const type = schema.getType(typeName);
      for (const [name, resolve] of Object.entries(fields)) {
        const field = isObjectType(type) ? type.getFields()[name] : undefined;
        if (!field) throw new Error(`${typeName}.${name} has a resolver, but is no field of an object type.`);
        Object.assign(field, typeof resolve === 'function' ? { resolve } : resolve);
      }
    }
    const config = schema.toConfig();
    factory.overrideOrExtendResolvers(config, config, schema, resolvers, []);
    return lexicographicSortSchema(schema);
  }
}
