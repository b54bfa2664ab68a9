import { readFileSync } from 'node:fs';
import { CriticalityLevel, diff } from '@graphql-inspector/core';
import { buildSchema } from 'graphql';
import { promisedNames } from './names';
import { releases } from '../support/releases/files';

const current = readFileSync('apps/server/schema.graphql', 'utf8');

async function breaksBetween(before: string, after: string) {
  const changes = await diff(buildSchema(before), buildSchema(after));
  return changes
    .filter(({ criticality }) => criticality.level === CriticalityLevel.Breaking)
    .map(({ path }) => path);
}

describe.each(releases())('against %s', (release) => {
  const frozen = readFileSync(`${release}/schema.graphql`, 'utf8');

  it('the schema has no breaking change', async () => {
    expect(await breaksBetween(frozen, current)).toEqual([]);
  });

  it('a field that went, or turned nullable, would be one', async () => {
    const broken = current
      .replace('  mutedIds: [ID!]!', '  muted: [ID!]!')
      .replace('  stepCount: Int!', '  stepCount: Int');
    expect((await breaksBetween(frozen, broken)).sort()).toEqual([
      'FinishedHand.stepCount',
      'Table.mutedIds',
    ]);
  });

  it('no command, flag, setting, column or exported name is gone', () => {
    const names = new Set(promisedNames());
    const promised = readFileSync(`${release}/names.txt`, 'utf8').trim().split('\n');
    expect(promised.filter((name) => !names.has(name))).toEqual([]);
  });
});
