import { jest } from '@jest/globals';
import { buildSchema } from 'graphql';
import { Scheduler } from '../scheduling/scheduler';
import { CheckedDocument } from './checked-document';
import { RequestGuard } from './request-guard';

const schema = buildSchema('type Query { name: String }');

afterEach(() => jest.restoreAllMocks());

it.each([
  ['valid', '{ name }', undefined],
  ['invalid', '{ age }', 'GRAPHQL_VALIDATION_FAILED'],
  ['broken', '{ name', 'GRAPHQL_PARSE_FAILED'],
])(
  'checks a new %s document once for a crowd that sends it together, and answers each in their turn',
  async (_, query, code) => {
    const checks = jest.spyOn(CheckedDocument, 'of');
    const [scheduler, guard] = [new Scheduler(null), new RequestGuard()];
    const crowd = ['ann', 'bert', 'carl'].map((key) => scheduler.taskFor({ address: key, key }));
    const verdicts: any[] = await Promise.all(
      crowd.map(async (task) => {
        const verdict = await guard.check(schema, { query }, task);
        expect(scheduler.isRunning(task)).toBe(true);
        return verdict;
      }),
    );

    expect(checks).toHaveBeenCalledTimes(1);
    expect(verdicts.map(({ errors }) => errors?.[0].extensions.code)).toEqual(crowd.map(() => code));
    // Each request's id is later noted on its errors.
    expect(new Set(verdicts.map(({ errors, operation }) => errors?.[0] ?? operation)).size).toBe(
      code ? 3 : 1,
    );
  },
);
