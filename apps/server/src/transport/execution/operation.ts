import {
  type DocumentNode,
  type GraphQLSchema,
  Kind,
  type OperationDefinitionNode,
  OperationTypeNode,
  TypeInfo,
  visit,
  visitWithTypeInfo,
} from 'graphql';
import { Plan, type Variables } from './plan';

let nextId = 0;

/** One operation of a valid document. It is the same object for as long as the guard keeps the document. */
export class Operation {
  readonly id = nextId++;
  private namesBelowRoot: string[] | undefined;
  private lastPlan: { key: string; plan: Plan } | undefined;

  constructor(
    readonly schema: GraphQLSchema,
    readonly document: DocumentNode,
    readonly definition: OperationDefinitionNode,
  ) {}

  get name(): string | undefined {
    return this.definition.name?.value;
  }

  get isMutation(): boolean {
    return this.definition.operation === OperationTypeNode.MUTATION;
  }

  get isSubscription(): boolean {
    return this.definition.operation === OperationTypeNode.SUBSCRIPTION;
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

  /** Returns the plan for these coerced variables. Only Boolean variables can change which fields are selected. */
  planWith(variables: Variables): Plan {
    const conditions = Object.entries(variables).filter(([, value]) => typeof value === 'boolean');
    const key = conditions.join();
    if (this.lastPlan?.key !== key) {
      const { schema, document, definition } = this;
      const root = { type: schema.getRootType(definition.operation)!, selectionSet: definition.selectionSet };
      this.lastPlan = { key, plan: new Plan(schema, document, root, Object.fromEntries(conditions)) };
    }
    return this.lastPlan.plan;
  }
}
