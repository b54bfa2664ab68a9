import { readFileSync } from 'node:fs';
import { buildSchema, isInputObjectType, isInterfaceType, isObjectType } from 'graphql';
import { runGaigel } from '../../support/gaigel';

const committed = readFileSync('apps/server/schema.graphql', 'utf8');
const schema = buildSchema(committed);

it('is committed as `npm run schema` writes it', async () => {
  expect((await runGaigel(['schema'])).stdout).toBe(committed);
});

it('describes every type, field and argument', () => {
  const types = Object.values(schema.getTypeMap()).filter(
    ({ name }) => !/^(__|Query$|Mutation$|Subscription$)/.test(name),
  );
  const owners = Object.values(schema.getTypeMap()).filter(
    (type) => isObjectType(type) || isInterfaceType(type) || isInputObjectType(type),
  );
  const fields = owners
    .filter(({ name }) => !name.startsWith('__'))
    .flatMap((type) => Object.values(type.getFields()));
  const parts = [...types, ...fields, ...fields.flatMap((field) => field.args ?? [])];
  expect(parts.length).toBeGreaterThan(500);
  expect(parts.filter(({ description }) => !description).map(({ name }) => name)).toEqual([]);
});

it('gives a field name one type in all events, so that they can be selected side by side', () => {
  const typesByName = new Map<string, Set<string>>();
  for (const event of schema.getPossibleTypes(schema.getType('TableEvent') as any)) {
    for (const { name, type } of Object.values(event.getFields()))
      typesByName.set(name, (typesByName.get(name) ?? new Set()).add(String(type)));
  }
  expect(typesByName.get('seat')).toEqual(new Set(['Int!']));
  expect([...typesByName].filter(([, types]) => types.size > 1)).toEqual([]);
});
