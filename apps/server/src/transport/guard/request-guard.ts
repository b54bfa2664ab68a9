import { Refusal, unlessRefused } from '@gaigel/refusal';
import { type DocumentNode, GraphQLError, type GraphQLSchema, Kind, type SelectionSetNode } from 'graphql';
import { LRUCache } from 'lru-cache';
import type { Operation } from '../execution/operation';
import type { Variables } from '../execution/plan';
import { errorOf } from '../graphql/errors';
import { BOUNDS, requestTooLarge } from '../limits/bounds';
import { JointWork, type Pace } from '../scheduling/joint-work';
import type { Task } from '../scheduling/task';
import { checkVariables } from './check-variables';
import { CheckedDocument } from './checked-document';

export interface Request {
  query: string;
  operationName?: string | null;
  variables?: Variables | null;
}

export interface Admitted {
  operation: Operation;
  /** The variables, after coercion. */
  variables: Variables;
  cost: number;
}

export type Verdict = Admitted | { errors: readonly GraphQLError[] };

const DOCUMENT_CACHE_SIZE = { max: 1000, maxSize: 32 * 2 ** 20 };

/** Checking a document of up to this many characters takes hardly longer than refusing it. */
const SHORT_DOCUMENT = 2000;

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
    ...DOCUMENT_CACHE_SIZE,
    sizeCalculation: ({ bytes }) => bytes,
  });
  private readonly checks = new JointWork<string, CheckedDocument | GraphQLError[]>();

  async check(schema: GraphQLSchema, request: Request, task: Task): Promise<Verdict> {
    let checked = this.documents.get(request.query);
    if (checked === undefined) {
      try {
        if (request.query.length > SHORT_DOCUMENT) {
          unlessRefused(task.overdraft());
          task.kind = 'bulky';
        }
        const outcome = await this.checks
          .run(request.query, task, (joint) => this.checkAndCache(schema, request.query, joint))
          // All who have waited get the outcome together, and each must go on in their own turn.
          .finally(() => task.pause());
        task.kind = 'brief';
        if (Array.isArray(outcome))
          return { errors: outcome.map((error) => coded('GRAPHQL_VALIDATION_FAILED', error)) };
        checked = outcome;
      } catch (error) {
        return refusedWith(error, 'GRAPHQL_PARSE_FAILED');
      }
    }
    try {
      const operation = checked.operation(request.operationName);
      if (!operation)
        throw new GraphQLError("Set operationName to the name of one of the document's operations.");
      return admit(checked, operation, request.variables ?? {});
    } catch (error) {
      return refusedWith(error, 'BAD_USER_INPUT');
    }
  }

  private async checkAndCache(
    schema: GraphQLSchema,
    query: string,
    task: Pace,
  ): Promise<CheckedDocument | GraphQLError[]> {
    const outcome = await CheckedDocument.of(schema, query, task);
    if (!Array.isArray(outcome)) this.documents.set(query, outcome);
    return outcome;
  }
}

/**
 * Finds a directive on a subscription's root field. graphql-js 16 lets one through validation, and then fails with
 * a TypeError.
 */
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

function admit(checked: CheckedDocument, operation: Operation, sent: Variables): Admitted {
  const { schema, document, definition, isSubscription } = operation;
  if (isSubscription && hasDirectiveAtRoot(definition, document))
    throw new GraphQLError("A subscription's one field cannot be skipped.");
  const variables = checkVariables(schema, definition, sent);
  const cost = checked.costWith(definition, variables);
  const max = isSubscription ? BOUNDS.subscriptionCost : BOUNDS.cost;
  if (cost > max)
    throw requestTooLarge(
      `A ${definition.operation} may cost ${max}, and this one costs ${cost}. Select fewer fields, or ask for smaller pages.`,
    );
  return { operation, variables, cost };
}
