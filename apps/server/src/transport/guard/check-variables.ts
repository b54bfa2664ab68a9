import {
  getVariableValues,
  GraphQLError,
  type GraphQLSchema,
  type OperationDefinitionNode,
  type VariableDefinitionNode,
} from 'graphql';
import type { Variables } from '../execution/plan';
import { BOUNDS, nestedTooDeep } from '../limits/bounds';

function nestsDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((part) => nestsDeeperThan(levels - 1, part));
}

/** graphql-js writes `Variable "$a" got invalid value VALUE at "a.b"; CAUSE`. This leaves out the value. */
function withoutTheValue({ message, nodes, originalError }: GraphQLError): string {
  if (!originalError) return message;
  const head = message.slice(0, -originalError.message.length);
  const place = / at "([\w.[\]]+)"; $/.exec(head)?.[1];
  const { variable } = nodes![0] as VariableDefinitionNode;
  return `Variable "$${place ?? variable.name.value}" is invalid: ${originalError.message}`;
}

/** Gives the variables as the operation will see them. Throws a `Refusal` or a `GraphQLError`. */
export function checkVariables(
  schema: GraphQLSchema,
  operation: OperationDefinitionNode,
  variables: Variables,
): Variables {
  if (nestsDeeperThan(BOUNDS.nesting, variables)) throw nestedTooDeep();
  const outcome = getVariableValues(schema, operation.variableDefinitions ?? [], variables, { maxErrors: 1 });
  if (outcome.coerced) return outcome.coerced;
  const error = outcome.errors[0]!;
  throw new GraphQLError(withoutTheValue(error), { nodes: error.nodes });
}
