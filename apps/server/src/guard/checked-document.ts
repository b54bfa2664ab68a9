import {
  type ASTVisitor,
  type DocumentNode,
  getEnterLeaveForKind,
  getOperationAST,
  type GraphQLError,
  type GraphQLSchema,
  Kind,
  type OperationDefinitionNode,
  OverlappingFieldsCanBeMergedRule,
  parse,
  specifiedRules,
  validate,
  type ValidationContext,
} from 'graphql';
import { Operation } from '../execution/operation';
import { MOST_ERRORS } from '../limits/bounds';
import { checkShape } from './check-shape';
import { checkText } from './check-text';
import { checkVariables, type Variables } from './check-variables';
import { costOf } from './cost';

/** An error can name thousands of nodes, and graphql-js reads the text from its start to locate each. */
export const LOCATED_UP_TO = { characters: 4096, lines: 100 } as const;

const BYTES_PER_PARSED_TOKEN = 300;

/** The stock rule compares an inline fragment's fields with its parent's, and then again at each level. */
function fieldsCanBeMergedRule(context: ValidationContext): ASTVisitor {
  const { enter } = getEnterLeaveForKind(OverlappingFieldsCanBeMergedRule(context), Kind.SELECTION_SET);
  return {
    SelectionSet(node, key, parent, ...rest) {
      const isInline = parent !== undefined && 'kind' in parent && parent.kind === Kind.INLINE_FRAGMENT;
      if (!isInline) enter!(node, key, parent, ...rest);
    },
  };
}

const RULES = specifiedRules.map((rule) =>
  rule === OverlappingFieldsCanBeMergedRule ? fieldsCanBeMergedRule : rule,
);

/** What can be known of a request from its text alone, and so can be kept. */
export class CheckedDocument {
  readonly document: DocumentNode;
  readonly validationErrors: readonly GraphQLError[];
  /** Roughly what it takes in memory. */
  readonly bytes: number;
  private readonly operations: Operation[];
  private readonly mayPage: boolean;
  private lastCost: { key: string; cost: number } | null = null;

  /** Throws a `Refusal` or a syntax error. */
  constructor(
    private readonly schema: GraphQLSchema,
    query: string,
  ) {
    const { tokens, lines } = checkText(query);
    const noLocation = query.length > LOCATED_UP_TO.characters || lines > LOCATED_UP_TO.lines;
    this.document = parse(query, { noLocation });
    const selections = checkShape(this.document);
    this.operations = this.document.definitions
      .filter((definition) => definition.kind === Kind.OPERATION_DEFINITION)
      .map((definition) => new Operation(schema, this.document, definition, selections));
    this.validationErrors = validate(schema, this.document, RULES, { maxErrors: MOST_ERRORS });
    this.mayPage = query.includes('first');
    this.bytes = query.length * 2 + tokens * BYTES_PER_PARSED_TOKEN;
  }

  operation(name: string | null | undefined): Operation | undefined {
    const named = getOperationAST(this.document, name);
    return this.operations.find(({ definition }) => definition === named);
  }

  /** Throws a `Refusal` or a `GraphQLError` if the variables do not fit. */
  costWith(operation: OperationDefinitionNode, variables: Variables): number {
    const values = Object.entries(checkVariables(this.schema, operation, variables));
    // Page sizes and the conditions of `@skip` and `@include` bear on it; ids, texts and moves do not.
    const bearing = values.filter(
      ([, value]) =>
        value === null || typeof value === 'boolean' || (this.mayPage && typeof value === 'number'),
    );
    const key = JSON.stringify([operation.name?.value, bearing]);
    if (this.lastCost?.key !== key)
      this.lastCost = { key, cost: costOf(this.schema, this.document, operation, variables) };
    return this.lastCost.cost;
  }
}
