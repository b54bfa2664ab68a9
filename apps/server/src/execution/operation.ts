import {
  type DocumentNode,
  type GraphQLSchema,
  Kind,
  type OperationDefinitionNode,
  TypeInfo,
  visit,
  visitWithTypeInfo,
} from 'graphql';

/** One operation of a valid document. It is the same object for as long as the guard keeps the document. */
export class Operation {
  private namesBelowRoot: string[] | undefined;

  constructor(
    readonly schema: GraphQLSchema,
    readonly document: DocumentNode,
    readonly definition: OperationDefinitionNode,
    /** Of the whole document, with its fragments written out. */
    readonly selections: number,
  ) {}

  get name(): string | undefined {
    return this.definition.name?.value;
  }

  /** The variables that shape a subscription's results, as opposed to those that only choose its events. */
  get variablesBelowRoot(): string[] {
    if (this.namesBelowRoot) return this.namesBelowRoot;
    const names = new Set<string>();
    const types = new TypeInfo(this.schema);
    const visitor = visitWithTypeInfo(types, {
      [Kind.VARIABLE_DEFINITION]: () => false,
      [Kind.ARGUMENT]: () =>
        types.getParentType() === this.schema.getSubscriptionType() ? false : undefined,
      [Kind.VARIABLE]: ({ name }) => void names.add(name.value),
    });
    visit(this.document, visitor);
    return (this.namesBelowRoot = [...names]);
  }
}
