// graphql-js executes an operation without a break, and builds a tree that must then be serialised in one go.
// This executor gives the same answers, but writes JSON as it goes, and stops whenever its task must yield.
import {
  defaultFieldResolver,
  defaultTypeResolver,
  getArgumentValues,
  type GraphQLAbstractType,
  type GraphQLError,
  type GraphQLFormattedError,
  type GraphQLObjectType,
  type GraphQLResolveInfo,
  locatedError,
  responsePathAsArray,
} from 'graphql';
import { JointTask, type Pace } from '../scheduling/joint-work';
import type { Task } from '../scheduling/task';
import { enclose, type Json, PIECE_LENGTH, surround } from './json';
import type { Operation } from './operation';
import type { FieldPlan, Plan, Shape, Variables } from './plan';
import { MIN_SHARED_ITEMS, writeOnce } from './shared-lists';

/** An operation that is ready to run: once, or for each event of a subscription. */
export interface Run {
  operation: Operation;
  plan: Plan;
  /** The variables, after coercion. */
  variables: Variables;
  /** The arguments of a subscription's one field, which are the same for each of its events. */
  rootArguments?: object;
  context: { task: Task };
  formatError(error: GraphQLError): GraphQLFormattedError;
}

export interface Answer {
  json: Json;
  hasErrors: boolean;
}

type Path = GraphQLResolveInfo['path'];

/** An error on its way up to the nearest place that may be null. */
class Failure {
  constructor(readonly error: GraphQLError | null) {}
}

const ABANDONED = new Failure(null);

/** The clock is read once for this many values, because reading it takes about as long as writing a plain value. */
const VALUES_PER_CHECK = 32;
/**
 * A step starts at most this many asynchronous resolvers, because their work happens later, where the clock does
 * not see it.
 */
const PROMISES_PER_STEP = 32;
/** Root fields that wait for the same read of the log resume together, so only a few may run at once. */
const ROOT_FIELDS_AT_ONCE = 4;

type Outcome = Json | Failure;
/** An outcome that may still be on its way. The promise never rejects. */
type Pending = Outcome | Promise<Outcome>;

class Execution {
  private readonly errors: string[] = [];
  private uncheckedValues = VALUES_PER_CHECK;
  private promises = 0;

  constructor(
    private readonly run: Run,
    private readonly rootValue: unknown,
    private readonly task: Pace,
  ) {}

  answer(): Answer | Promise<Answer> {
    const { operation, plan } = this.run;
    const atOnce = operation.isMutation ? 1 : ROOT_FIELDS_AT_ONCE;
    const data =
      plan.rootFields.length > atOnce
        ? this.inGroups(plan.rootFields, atOnce)
        : this.object(plan.rootFields, this.rootValue, undefined);
    return data instanceof Promise ? data.then((outcome) => this.wrap(outcome)) : this.wrap(data);
  }

  private wrap(outcome: Outcome): Answer {
    const data = this.orNull(outcome);
    const { errors } = this;
    if (errors.length === 0) return { json: surround('{"data":', data, '}'), hasErrors: false };
    const parts = [enclose('"errors":[', errors, ']'), surround('"data":', data)];
    return { json: enclose('{', parts, '}'), hasErrors: true };
  }

  private async inGroups(fields: FieldPlan[], size: number): Promise<Outcome> {
    const values: Outcome[] = [];
    while (values.length < fields.length && !values.some((value) => value instanceof Failure)) {
      const group = fields
        .slice(values.length, values.length + size)
        .map((field) => this.later(() => this.field(field, this.rootValue, undefined)));
      values.push(...(await Promise.all(group)));
    }
    return objectOf(fields, values);
  }

  /** Most objects are short and have every value at hand, and are written straight into one string. */
  private object(fields: FieldPlan[], source: unknown, path: Path | undefined): Pending {
    let text = '{';
    for (let index = 0; index < fields.length; index++) {
      if (index > 0) text += ',';
      if (text.length > PIECE_LENGTH || this.mustYield())
        return this.restOfObject(text, fields.slice(index), source, path, []);
      const field = fields[index]!;
      const value = this.field(field, source, path);
      if (value instanceof Failure) return value;
      if (typeof value !== 'string' || value.length > PIECE_LENGTH)
        return this.restOfObject(text, fields.slice(index), source, path, [value]);
      text += field.label + value;
    }
    return text + '}';
  }

  private restOfObject(
    start: string,
    fields: FieldPlan[],
    source: unknown,
    path: Path | undefined,
    begun: Pending[],
  ): Pending {
    const join = (values: Outcome[]): Outcome => objectOf(fields, values, start);
    // A mutation's one field is the usual case here.
    if (fields.length === 1 && begun[0] instanceof Promise)
      return begun[0].then((value) => this.whenRunning(() => join([value])));
    return this.each(fields.length, (index) => this.field(fields[index]!, source, path), join, begun);
  }

  /** Begins every part without waiting for the one before, so that their lookups can be batched. */
  private each(
    count: number,
    part: (index: number) => Pending,
    join: (values: Outcome[]) => Outcome,
    begun: Pending[],
  ): Pending {
    let isComplete = begun.length === 0;
    while (begun.length < count) {
      if (this.mustYield()) return this.later(() => this.each(count, part, join, begun));
      const value = part(begun.length);
      if (value instanceof Failure) return value;
      begun.push(value);
      if (value instanceof Promise) isComplete = false;
    }
    if (isComplete) return join(begun as Outcome[]);
    return Promise.all(begun as Promise<Outcome>[]).then((values) => this.whenRunning(() => join(values)));
  }

  private field(field: FieldPlan, source: unknown, parent: Path | undefined): Pending {
    if (field.constant !== null) return field.constant;
    const { definition, shape } = field;
    const path: Path = { prev: parent, key: field.key, typename: field.parentType.name };
    let value: unknown;
    try {
      value = definition.resolve ?? (source as Record<string, unknown>)[definition.name];
      if (typeof value === 'function') {
        // A resolver can take any time, so the clock is read again before the next value.
        this.uncheckedValues = VALUES_PER_CHECK;
        const resolve = definition.resolve ?? defaultFieldResolver;
        value = resolve(source, this.argumentsOf(field, parent), this.run.context, this.info(field, path));
      }
    } catch (error) {
      return this.failed(error, shape, field, path);
    }
    return this.value(value, shape, field, path);
  }

  private argumentsOf({ definition, nodes }: FieldPlan, parent: Path | undefined): object {
    const { run } = this;
    if (definition.args.length === 0) return {};
    if (parent === undefined && run.operation.isSubscription)
      return (run.rootArguments ??= getArgumentValues(definition, nodes[0]!, run.variables));
    return getArgumentValues(definition, nodes[0]!, run.variables);
  }

  private value(value: unknown, shape: Shape, field: FieldPlan, path: Path): Pending {
    if (value instanceof Promise) {
      this.promises++;
      return value.then(
        (resolved) => this.whenRunning(() => this.value(resolved, shape, field, path)),
        (error: unknown) => this.whenRunning(() => this.failed(error, shape, field, path)),
      );
    }
    try {
      const outcome = this.complete(value, shape, field, path);
      if (!shape.isNullable) return outcome;
      return outcome instanceof Promise ? outcome.then((late) => this.orNull(late)) : this.orNull(outcome);
    } catch (error) {
      return this.failed(error, shape, field, path);
    }
  }

  private complete(value: unknown, shape: Shape, field: FieldPlan, path: Path): Pending {
    if (value === null || value === undefined) {
      if (shape.isNullable) return 'null';
      throw new Error(
        `Cannot return null for non-nullable field ${field.parentType.name}.${field.definition.name}.`,
      );
    }
    if (value instanceof Error) throw value;
    if (shape.kind === 'leaf') return JSON.stringify(shape.type.serialize(value));
    if (shape.kind === 'list') {
      const items = Array.isArray(value) ? (value as unknown[]) : [...(value as Iterable<unknown>)];
      return items.length >= MIN_SHARED_ITEMS && this.mayShare()
        ? this.sharedList(items, shape.item, field, path)
        : this.list(items, shape.item, field, path);
    }
    const type = shape.kind === 'object' ? shape.type : this.typeOf(value, shape.type, field, path);
    return this.object(this.run.plan.fieldsBelow(field, type), value, path);
  }

  private list(items: unknown[], shape: Shape, field: FieldPlan, path: Path): Pending {
    const item = (key: number): Pending =>
      this.value(items[key], shape, field, { prev: path, key, typename: undefined });
    return this.each(items.length, item, listOf, []);
  }

  /** A query must see every write before it, and play waits for nobody. Variables could change what a list holds. */
  private mayShare(): boolean {
    const { operation, context } = this.run;
    if (this.task instanceof JointTask || context.task.isPlay) return false;
    return operation.isSubscription && operation.variablesBelowRoot.length === 0;
  }

  private async sharedList(items: unknown[], shape: Shape, field: FieldPlan, path: Path): Promise<Outcome> {
    const json = await writeOnce(items, field, this.run.context, async (task, watched) => {
      const joint = new Execution({ ...this.run, ...watched }, this.rootValue, task);
      const outcome = await joint.later(() => joint.list(items, shape, field, path));
      return outcome instanceof Failure ? null : outcome;
    });
    return json ?? this.whenRunning(() => this.list(items, shape, field, path));
  }

  /** Finds the concrete type of a value. No type in this schema resolves its members asynchronously. */
  private typeOf(value: unknown, type: GraphQLAbstractType, field: FieldPlan, path: Path): GraphQLObjectType {
    const { operation, context } = this.run;
    const name = (type.resolveType ?? defaultTypeResolver)(value, context, this.info(field, path), type);
    const member = operation.schema.getType(name as string) as GraphQLObjectType | undefined;
    if (member && operation.schema.isSubType(type, member)) return member;
    throw new Error(`A value is of no type that ${type.name} allows.`);
  }

  private info({ definition, nodes, parentType }: FieldPlan, path: Path): GraphQLResolveInfo {
    const { operation, plan, variables } = this.run;
    return {
      fieldName: definition.name,
      fieldNodes: nodes,
      returnType: definition.type,
      parentType,
      path,
      schema: operation.schema,
      fragments: plan.fragments,
      rootValue: this.rootValue,
      operation: operation.definition,
      variableValues: variables,
    };
  }

  private failed(error: unknown, { isNullable }: Shape, { nodes }: FieldPlan, path: Path): Outcome {
    this.uncheckedValues = VALUES_PER_CHECK;
    const failure = new Failure(locatedError(error, nodes, responsePathAsArray(path)));
    return isNullable ? this.orNull(failure) : failure;
  }

  private orNull(outcome: Outcome): Json {
    if (!(outcome instanceof Failure)) return outcome;
    if (outcome.error) this.errors.push(JSON.stringify(this.run.formatError(outcome.error)));
    return 'null';
  }

  private mustYield(): boolean {
    if (this.promises >= PROMISES_PER_STEP) return true;
    if (this.uncheckedValues++ < VALUES_PER_CHECK) return false;
    if (this.task.mustYield()) return true;
    this.uncheckedValues = 0;
    return false;
  }

  private whenRunning(work: () => Pending): Pending {
    if (this.task.isCancelled) return ABANDONED;
    return this.task.mustYield() ? this.later(work) : work();
  }

  private later(work: () => Pending): Promise<Outcome> {
    return new Promise((resolve) =>
      this.task.schedule(() => {
        // Each step gets at least one value done, however slow the machine is.
        this.uncheckedValues = this.promises = 0;
        resolve(this.task.isCancelled ? ABANDONED : work());
      }),
    );
  }
}

function objectOf(fields: FieldPlan[], values: Outcome[], start = '{'): Outcome {
  const failure = values.find((value) => value instanceof Failure);
  return (
    failure ??
    enclose(
      start,
      values.map((value, index) => surround(fields[index]!.label, value as Json)),
      '}',
    )
  );
}

function listOf(values: Outcome[]): Outcome {
  return values.find((value) => value instanceof Failure) ?? enclose('[', values as Json[], ']');
}

/**
 * Executes an operation. For a subscription, `rootValue` is one of its events. If the task is cancelled, discard
 * the answer.
 */
export function execute(run: Run, rootValue?: unknown): Answer | Promise<Answer> {
  return new Execution(run, rootValue, run.context.task).answer();
}
