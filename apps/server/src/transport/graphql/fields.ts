import { Field, registerEnumType, type ReturnTypeFunc } from '@nestjs/graphql';

// The two field decorators take the description as a plain argument, so that no field can go without one.

/** A field that is never null. `name` is its name in the API, where that differs from the property's. */
export function NonNullField(type: ReturnTypeFunc, description: string, name?: string): PropertyDecorator {
  return Field(type, { description, name });
}

/** A field that may be null, or an input that may be left out. */
export function NullableField(type: ReturnTypeFunc, description: string, name?: string): PropertyDecorator {
  return Field(type, { description, name, nullable: true });
}

/** Declares an enum whose values keep the spelling that they have in hand records and in the log. */
export function enumOf<Value extends string>(
  name: string,
  description: string,
  values: readonly Value[] | Record<Value, string>,
): Record<Value, Value> {
  const described: [string, string?][] = Array.isArray(values)
    ? values.map((value: Value) => [value])
    : Object.entries(values);
  const members = Object.fromEntries(described.map(([value]) => [value, value]));
  const valuesMap = Object.fromEntries(
    described.map(([value, meaning]) => [value, { description: meaning }]),
  );
  registerEnumType(members, { name, description, valuesMap });
  return members as Record<Value, Value>;
}

/** Drops the null properties of an input, where null and absent mean the same. */
export function withoutNulls<Input extends object>(
  input: Input,
): { [Key in keyof Input]?: NonNullable<Input[Key]> } {
  return Object.fromEntries(
    Object.entries(input).filter(([, value]) => value !== null && value !== undefined),
  ) as {
    [Key in keyof Input]?: NonNullable<Input[Key]>;
  };
}

/**
 * Ties a GraphQL class to the domain's type from which its fields are read. A class that implements
 * `ResolvedFrom<Source, ItsOwnType>` does not compile if it declares a property that `Source` lacks, or whose type
 * does not fit. The check goes one way only: a property of `Source` reaches the API only once the class declares it.
 */
export type ResolvedFrom<Source, Fields> = {
  [Name in keyof Fields]: Name extends keyof Source
    ? Source[Name] extends Fields[Name]
      ? Fields[Name]
      : never
    : never;
};
