/**
 * Parses one parameter of the address. It returns undefined for a text that it does not understand, which is then
 * ignored.
 */
export type Parameter<Value> = (text: string) => Value | undefined;

export type ValuesOf<Parameters> = {
  [Name in keyof Parameters]?: Parameters[Name] extends Parameter<infer Value> ? Value : never;
};

export function oneOf<const Value extends string | number | boolean>(
  values: readonly Value[],
): Parameter<Value> {
  return (text) => values.find((value) => String(value) === text);
}

export const yesOrNo = oneOf([true, false]);

export const id: Parameter<string> = (text) => (/^[\w-]{1,64}$/.test(text) ? text : undefined);

export const DAY_RANGE = { min: '2000-01-01', max: '2999-12-31' };

export const day: Parameter<string> = (text) => {
  const isReal = !Number.isNaN(Date.parse(text)) && new Date(text).toISOString().slice(0, 10) === text;
  return isReal && text >= DAY_RANGE.min && text <= DAY_RANGE.max ? text : undefined;
};

export function keysOf<Key extends string>(record: Record<Key, unknown>): Key[] {
  return Object.keys(record) as Key[];
}

export function readParameters<Parameters extends Record<string, Parameter<unknown>>>(
  parameters: Parameters,
  query: URLSearchParams,
): ValuesOf<Parameters> {
  const read = Object.entries(parameters).map(([name, parse]) => [name, parse(query.get(name) ?? '')]);
  return Object.fromEntries(read.filter(([, value]) => value !== undefined)) as ValuesOf<Parameters>;
}
