import { execute, type ExecutionResult } from 'graphql';
import { type CompiledQuery, compileQuery, isCompiledQuery } from 'graphql-jit';
import { LRUCache } from 'lru-cache';
import type { Variables } from '../guard/check-variables';
import { isCompilable } from './compilable';
import type { Operation } from './operation';
import type { SocketContext } from './socket-context';

export const RUNS_BEFORE_COMPILING = 100;
const MOST_COMPILED = 32;
/** Whatever clients send, compiling takes at most one part in so many of the server's time. */
const TIME_PER_COMPILING = 20;

export interface Run {
  operation: Operation;
  variables: Variables | null | undefined;
  context: SocketContext;
}

/** Executes operations whose variables the guard has checked, and compiles those that come again and again. */
export class Runner {
  readonly runs = { interpreted: 0, compiled: 0 };
  private readonly compiled = new LRUCache<Operation, CompiledQuery>({ max: MOST_COMPILED });
  private readonly runsUntilCompiled = new WeakMap<Operation, number>();
  private restsUntil = 0;

  /** For a subscription, `rootValue` is one of its events. */
  run(
    { operation, variables, context }: Run,
    rootValue?: unknown,
  ): ExecutionResult | Promise<ExecutionResult> {
    const compiled = this.compiled.get(operation) ?? this.compileIfDue(operation);
    this.runs[compiled ? 'compiled' : 'interpreted']++;
    if (compiled) return compiled.query(rootValue, context, variables);
    return execute({
      schema: operation.schema,
      document: operation.document,
      operationName: operation.name,
      variableValues: variables,
      contextValue: context,
      rootValue,
    });
  }

  private compileIfDue(operation: Operation): CompiledQuery | null {
    const runsLeft = this.runsUntilCompiled.get(operation) ?? RUNS_BEFORE_COMPILING;
    this.runsUntilCompiled.set(operation, runsLeft - 1);
    const start = performance.now();
    if (runsLeft > 0 || start < this.restsUntil) return null;

    const outcome =
      isCompilable(operation) && compileQuery(operation.schema, operation.document, operation.name);
    this.restsUntil = start + (performance.now() - start) * TIME_PER_COMPILING;
    const compiled = outcome && isCompiledQuery(outcome) ? outcome : null;
    this.runsUntilCompiled.set(operation, compiled ? RUNS_BEFORE_COMPILING : Infinity);
    if (compiled) this.compiled.set(operation, compiled);
    return compiled;
  }
}
