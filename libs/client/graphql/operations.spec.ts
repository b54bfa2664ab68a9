import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { buildSchema, type FieldNode, getOperationAST, type GraphQLInterfaceType, parse } from 'graphql';
import * as operations from './operations.generated';

const schema = buildSchema(readFileSync('apps/server/schema.graphql', 'utf8'));

describe('the generated operations', () => {
  it('are current', () => {
    const { status, stderr } = spawnSync(process.execPath, ['infra/tools/generators/client.js', '--check']);
    expect({ status, stderr: String(stderr) }).toEqual({ status: 0, stderr: '' });
  });

  it('cover every query, mutation and subscription', () => {
    const covered = Object.values(operations).map(({ text }) => {
      const { operation, selectionSet } = getOperationAST(parse(text))!;
      return `${operation} ${(selectionSet.selections[0] as FieldNode).name.value}`;
    });
    const offered = [
      schema.getQueryType()!,
      schema.getMutationType()!,
      schema.getSubscriptionType()!,
    ].flatMap((type) => Object.keys(type.getFields()).map((field) => `${type.name.toLowerCase()} ${field}`));
    expect(offered.filter((operation) => !covered.includes(operation))).toEqual([]);
  });

  it('follow every type of event', () => {
    const types = schema.getPossibleTypes(schema.getType('TableEvent') as GraphQLInterfaceType);
    const { text } = operations.TableUpdatesDocument;
    expect(types.map(({ name }) => name).filter((name) => !text.includes(`on ${name}{`))).toEqual([]);
  });
});
