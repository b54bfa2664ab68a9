import { Refusal } from '@gaigel/refusal';
import {
  type DocumentNode,
  GraphQLError,
  type GraphQLSchema,
  Kind,
  type OperationDefinitionNode,
  OperationTypeNode,
  type SelectionSetNode,
} from 'graphql';
import { LRUCache } from 'lru-cache';
import type { Operation } from '../execution/operation';
import { errorOf } from '../graphql/errors';
import { BOUNDS, limitExceeded } from '../limits/bounds';
import type { Variables } from './check-variables';
import { CheckedDocument } from './checked-document';
import type { RateLimit } from '../limits/rate-limit';

export interface Request {
  query: string;
  operationName?: string | null;
  variables?: Variables | null;
}

export type Verdict = { operation: Operation; cost: number } | { errors: readonly GraphQLError[] };

const KEPT_DOCUMENTS = { max: 1000, maxSize: 32 * 2 ** 20 };

/** So much cost, or so many characters of a document that is not kept, count as one more request. */
export const WORTH_A_REQUEST = 200;

function coded(code: string, { message, source, positions }: GraphQLError): GraphQLError {
  return new GraphQLError(message, { source, positions, extensions: { code } });
}

function refusedWith(error: unknown, code: string): Verdict {
  if (error instanceof Refusal) return { errors: [errorOf(error)] };
  if (error instanceof GraphQLError) return { errors: [coded(code, error)] };
  throw error;
}

/** Every operation, from HTTP or the socket, is parsed, validated and measured here and nowhere else. */
export class RequestGuard {
  private readonly documents = new LRUCache<string, CheckedDocument>({
    ...KEPT_DOCUMENTS,
    sizeCalculation: ({ bytes }) => bytes,
  });

  constructor(private readonly requestRate: RateLimit) {}

  /** The transport has already counted the request once against its address. */
  judge(schema: GraphQLSchema, request: Request, address: string): Verdict {
    let checked = this.documents.get(request.query);
    if (checked === undefined) {
      this.charge(address, request.query.length);
      try {
        checked = new CheckedDocument(schema, request.query);
      } catch (error) {
        return refusedWith(error, 'GRAPHQL_PARSE_FAILED');
      }
      if (checked.validationErrors.length > 0)
        return { errors: checked.validationErrors.map((error) => coded('GRAPHQL_VALIDATION_FAILED', error)) };
      this.documents.set(request.query, checked);
    }
    try {
      const operation = checked.operation(request.operationName);
      if (!operation)
        throw new GraphQLError("Set operationName to the name of one of the document's operations.");
      const cost = affordableCost(checked, operation.definition, request);
      this.charge(address, cost);
      return { operation, cost };
    } catch (error) {
      return refusedWith(error, 'BAD_USER_INPUT');
    }
  }

  private charge(address: string, effort: number): void {
    if (effort >= WORTH_A_REQUEST) this.requestRate.add(address, Math.floor(effort / WORTH_A_REQUEST));
  }
}

/** graphql-js 16 lets this through validation, and then fails with a TypeError. */
function hasDirectiveAtRoot(
  { selectionSet }: { selectionSet: SelectionSetNode },
  document: DocumentNode,
): boolean {
  return selectionSet.selections.some((selection) => {
    if (selection.directives?.length) return true;
    if (selection.kind === Kind.FIELD) return false;
    if (selection.kind === Kind.INLINE_FRAGMENT) return hasDirectiveAtRoot(selection, document);
    return document.definitions.some(
      (fragment) =>
        fragment.kind === Kind.FRAGMENT_DEFINITION &&
        fragment.name.value === selection.name.value &&
        hasDirectiveAtRoot(fragment, document),
    );
  });
}

function affordableCost(
  checked: CheckedDocument,
  operation: OperationDefinitionNode,
  { variables }: Request,
): number {
  if (
    operation.operation === OperationTypeNode.SUBSCRIPTION &&
    hasDirectiveAtRoot(operation, checked.document)
  )
    throw new GraphQLError("A subscription's one field cannot be skipped.");
  const cost = checked.costWith(operation, variables ?? {});
  const most = operation.operation === OperationTypeNode.SUBSCRIPTION ? BOUNDS.subscriptionCost : BOUNDS.cost;
  if (cost > most)
    throw limitExceeded(
      `A ${operation.operation} may cost ${most}, and this one costs ${cost}. Ask for less.`,
    );
  return cost;
}
