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
import type { Variables } from '../execution/plan';
import { MAX_ERRORS } from '../limits/bounds';
import type { Pace } from '../scheduling/joint-work';
import { checkShape } from './check-shape';
import { checkText } from './check-text';
import { costOf } from './cost';

/**
 * Errors get locations only in documents up to this size. An error can name thousands of nodes, and graphql-js
 * rereads the text to locate each.
 */
export const LOCATED_UP_TO = { characters: 4096, lines: 100 } as const;

const BYTES_PER_PARSED_TOKEN = 300;

/**
 * A faster form of the standard rule, which compares an inline fragment's fields with its parent's and then again
 * at each level.
 */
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

/** Validation gets through about this many tokens, multiplied by rules, in a millisecond. */
const VALIDATION_PER_STEP = 10_000;

async function validationErrorsOf(
  schema: GraphQLSchema,
  document: DocumentNode,
  tokens: number,
  task: Pace,
): Promise<GraphQLError[]> {
  const errors: GraphQLError[] = [];
  const rulesAtOnce = Math.ceil(VALIDATION_PER_STEP / tokens);
  for (let from = 0; from < RULES.length && errors.length < MAX_ERRORS; from += rulesAtOnce) {
    await task.pause();
    const maxErrors = MAX_ERRORS - errors.length;
    errors.push(...validate(schema, document, RULES.slice(from, from + rulesAtOnce), { maxErrors }));
  }
  return errors;
}

/** A valid document with all that follows from its text alone, which can therefore be cached. */
export class CheckedDocument {
  /** The approximate size of the document in memory. */
  readonly bytes: number;
  private readonly operations: Operation[];
  private readonly mayPage: boolean;
  private lastCost: { key: string; cost: number } | null = null;

  /** Checks a document, and returns its errors if it is not valid. It throws a `Refusal` or a syntax error. */
  static async of(
    schema: GraphQLSchema,
    query: string,
    task: Pace,
  ): Promise<CheckedDocument | GraphQLError[]> {
    const { tokens, lines } = checkText(query);
    const noLocation = query.length > LOCATED_UP_TO.characters || lines > LOCATED_UP_TO.lines;
    await task.pause();
    const document = parse(query, { noLocation });
    await task.pause();
    checkShape(document);
    const errors = await validationErrorsOf(schema, document, tokens, task);
    return errors.length > 0 ? errors : new CheckedDocument(schema, document, query, tokens);
  }

  private constructor(
    private readonly schema: GraphQLSchema,
    readonly document: DocumentNode,
    query: string,
    tokens: number,
  ) {
    this.operations = document.definitions
      .filter((definition) => definition.kind === Kind.OPERATION_DEFINITION)
      .map((definition) => new Operation(schema, document, definition));
    this.mayPage = query.includes('first');
    this.bytes = query.length * 2 + tokens * BYTES_PER_PARSED_TOKEN;
  }

  operation(name: string | null | undefined): Operation | undefined {
    const named = getOperationAST(this.document, name);
    return this.operations.find(({ definition }) => definition === named);
  }

  /** Returns the operation's cost for these coerced variables. It throws if an argument is invalid. */
  costWith(operation: OperationDefinitionNode, variables: Variables): number {
    // Only page sizes and the conditions of `@skip` and `@include` affect the cost; ids, texts and moves do not.
    const relevant = Object.entries(variables).filter(
      ([, value]) =>
        value === null || typeof value === 'boolean' || (this.mayPage && typeof value === 'number'),
    );
    const key = JSON.stringify([operation.name?.value, relevant]);
    if (this.lastCost?.key !== key)
      this.lastCost = { key, cost: costOf(this.schema, this.document, operation, variables) };
    return this.lastCost.cost;
  }
}
