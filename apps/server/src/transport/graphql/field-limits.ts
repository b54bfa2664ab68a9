// A feature declares here what its fields cost and how they are limited. The transport reads it from the schema.
import { Extensions } from '@nestjs/graphql';
import type { GraphQLField, GraphQLNamedType } from 'graphql';

/** The usual costs of a field, in units of the time that one plain field takes. */
export const COSTS = { field: 1, batchedLookUp: 5, rootField: 100, databaseRead: 200 } as const;

interface FieldLimits {
  cost?: number;
  listLength?: number;
  splitBy?: string;
  isPlay?: boolean;
}

interface TypeLimits {
  costOfEachField?: number;
  costToLookUp?: number;
  costShare?: number;
}

export function limitsOfField({ extensions }: GraphQLField<unknown, unknown>): FieldLimits {
  return extensions as FieldLimits;
}

export function limitsOfType({ extensions }: GraphQLNamedType): TypeLimits {
  return extensions as TypeLimits;
}

/** Declares the cost of a field itself, without that of the fields below it. */
export function Cost(cost: number): MethodDecorator {
  return Extensions({ cost } satisfies FieldLimits);
}

/**
 * Declares how many items a list is assumed to have when it is priced.
 * `splitBy` names an argument that, when it is given, splits each item into several.
 */
export function ListLength(
  listLength: number,
  { splitBy }: { splitBy?: string } = {},
): MethodDecorator & PropertyDecorator {
  return Extensions({ listLength, splitBy } satisfies FieldLimits);
}

/** Marks a mutation that the other people at a table wait for. A person's runs before all background work. */
export function Play(): MethodDecorator {
  return Extensions({ isPlay: true } satisfies FieldLimits);
}

/** Declares the cost of every field of a type. */
export function CostOfEachField(costOfEachField: number): ClassDecorator {
  return Extensions({ costOfEachField } satisfies TypeLimits);
}

/** Declares the cost of every field that gives this type, other than a root field. */
export function CostToLookUp(costToLookUp: number): ClassDecorator {
  return Extensions({ costToLookUp } satisfies TypeLimits);
}

/**
 * Declares that only this share of the cost of a type's fields counts. A list of mixed types is priced as if each item
 * were of the most expensive one, which is far too much when that type is large but rare.
 */
export function CostShare(costShare: number): ClassDecorator {
  return Extensions({ costShare } satisfies TypeLimits);
}
