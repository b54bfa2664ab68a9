import { readFileSync } from 'node:fs';
import {
  buildSchema,
  getNamedType,
  type GraphQLNamedType,
  isAbstractType,
  isLeafType,
  isObjectType,
  isRequiredArgument,
} from 'graphql';

export const schema = buildSchema(readFileSync('apps/server/schema.graphql', 'utf8'));

/** Tests run without rates unless they ask for them. */
export const DEFAULT_RATES = { GAIGEL_RATES: 'true' };

export function times(count: number, part: (index: number) => string) {
  return Array.from({ length: count }, (_, index) => part(index)).join(' ');
}

/** Returns every field of a type and of all below it, without entering a type again from within itself. */
export function everyField(typeName: string, leftOut: string[] = []) {
  const below = (type: GraphQLNamedType, above: GraphQLNamedType[]): string => {
    if (isAbstractType(type)) {
      const cases = schema.getPossibleTypes(type).map((each) => `... on ${each.name} ${below(each, above)}`);
      return `{ ${cases.join(' ')} }`;
    }
    if (!isObjectType(type)) return '';
    const fields = Object.values(type.getFields())
      .filter(({ name, args }) => !leftOut.includes(name) && !args.some(isRequiredArgument))
      .map(({ name, type: fieldType }) => ({ name, named: getNamedType(fieldType) }))
      .filter(({ named }) => !above.includes(named))
      .map(({ name, named }) => (isLeafType(named) ? name : `${name} ${below(named, [...above, type])}`));
    return `{ __typename ${fields.join(' ')} }`;
  };
  return below(schema.getType(typeName)!, []);
}

export async function answerOf(response: Response) {
  const body = (await response.json()) as { data?: any; errors?: any[] };
  return { status: response.status, headers: response.headers, ...body };
}

export async function postRaw(url: string, body: RequestInit['body'], headers: Record<string, string> = {}) {
  const request = {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body,
    duplex: 'half' as const,
  };
  return answerOf(await fetch(`${url}/graphql`, request));
}

export function post(url: string, query: string, headers: Record<string, string> = {}) {
  return postRaw(url, JSON.stringify({ query }), headers);
}

export function codeOf({ errors }: { errors?: any[] }) {
  return errors?.[0].extensions.code;
}

export async function statusOf(url: string) {
  const response = await fetch(`${url}/statusz`);
  return (await response.json()) as Record<
    'sockets' | 'subscriptions' | 'requests' | 'listeners' | 'rateRefusals',
    number
  >;
}
