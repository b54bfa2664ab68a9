import { readFileSync } from 'node:fs';
import { Ajv2020, type ValidateFunction } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';

const ajv = new Ajv2020({ strict: true, allowUnionTypes: true });
addFormats(ajv);
const validators = new Map<string, ValidateFunction>();

/** The published schemas allow further keys. This makes a key that they do not declare a fault. */
const closed = (_: string, value: any) =>
  value?.type === 'object' ? { ...value, additionalProperties: false } : value;

/** Returns what is wrong with the values, by a schema in docs/reference/schemas. */
export function schemaFaults(name: string, values: unknown[]) {
  if (values.length === 0) throw new Error(`There is nothing to check against ${name}.`);
  if (!validators.has(name))
    validators.set(
      name,
      ajv.compile(JSON.parse(readFileSync(`docs/reference/schemas/${name}.json`, 'utf8'), closed)),
    );
  const validate = validators.get(name)!;
  return values.flatMap((value) => (validate(value) ? [] : validate.errors!));
}
