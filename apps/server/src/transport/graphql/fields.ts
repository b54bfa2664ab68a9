import { Field, registerEnumType, type ReturnTypeFunc } from '@nestjs/graphql';

// These two take the description as a plain argument, so that no field can go without one.

/** A field that is never null. `name` is its name in the API, where that differs from the property's. */
export function NonNullField(type: ReturnTypeFunc, description: string, name?: string): PropertyDecorator {
  return Field(type, { description, name });
}

/** A field that may be null, or an input that may be left out. */
export function NullableField(type: ReturnTypeFunc, description: string, name?: string): PropertyDecorator {
  return Field(type, { description, name, nullable: true });
}

/** Values keep the spelling that they have in hand records and in the log. */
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

/** For inputs, null and absent mean the same. */
export function withoutNulls<Input extends object>(
  input: Input,
): { [Key in keyof Input]?: NonNullable<Input[Key]> } {
  return Object.fromEntries(
    Object.entries(input).filter(([, value]) => value !== null && value !== undefined),
  ) as {
    [Key in keyof Input]?: NonNullable<Input[Key]>;
  };
}
