import type { Logger } from '@gaigel/runtime';
import { GraphQLError } from 'graphql';
import { errorFormatter } from './errors';
import { noteRequestOf } from './request-id';

const TOKEN = 'eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiJhIn0.c2lnbmF0dXJl';

function outcomeOf(originalError: Error) {
  const logged: unknown[] = [];
  const format = errorFormatter({ error: (fields: unknown) => logged.push(fields) } as unknown as Logger, {
    refused: () => undefined,
  });
  const error = new GraphQLError(originalError.message, { originalError, path: ['table'] });
  noteRequestOf([error], 'request-1');
  return { told: format(error.toJSON(), error), logged: JSON.stringify(logged) };
}

it('tells the client nothing of a fault, and logs its stack without tokens, cards or attached data', () => {
  const { told, logged } = outcomeOf(Object.assign(new Error(`No HT for ${TOKEN}`), { seed: 'abcdef' }));
  expect(told).toEqual({
    message: 'Something went wrong in the server.',
    path: ['table'],
    extensions: { code: 'INTERNAL_SERVER_ERROR', requestId: 'request-1' },
  });
  expect(logged).toMatch(/No \[card\] for \[token\].*errors\.spec\.ts/);
  expect(logged).toContain('request-1');
  expect(logged).not.toContain('abcdef');
});

it('neither tells nor logs a value that could not be serialised', () => {
  const { told, logged } = outcomeOf(new GraphQLError('Int cannot represent non-integer value: "abcdef"'));
  expect(told.extensions).toEqual({ code: 'INTERNAL_SERVER_ERROR', requestId: 'request-1' });
  expect(JSON.stringify(told) + logged).not.toContain('abcdef');
});
