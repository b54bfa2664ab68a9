import { getOperationAST, parse } from 'graphql';
import { isCompilable, MOST_COMPILED_SELECTIONS } from './compilable';
import type { Operation } from './operation';

function compiles(text: string, selections = 2) {
  const document = parse(text);
  return isCompilable({ document, definition: getOperationAST(document), selections } as Operation);
}

const UPDATES = 'subscription ($id: ID!) { tableUpdates(tableId: $id) { cursor } }';

it('compiles what every move needs, up to a size', () => {
  expect(compiles(UPDATES, MOST_COMPILED_SELECTIONS)).toBe(true);
  expect(compiles(UPDATES, MOST_COMPILED_SELECTIONS + 1)).toBe(false);
});

it.each([
  ['a string', 'subscription { tableUpdates(tableId: "a") { cursor } }'],
  ['a string as a default', 'subscription ($id: ID = "a") { tableUpdates(tableId: $id) { cursor } }'],
  ['an alias that every object has', UPDATES.replace('cursor', 'constructor: cursor')],
  ['a variable that every object has', UPDATES.replaceAll('$id', '$__proto__')],
  ['another root field', '{ me { id } }'],
  ['two root fields', 'mutation ($id: ID!) { knock(tableId: $id) { __typename } __typename }'],
  ['a fragment at the root', 'mutation ($id: ID!) { ... { knock(tableId: $id) { __typename } } }'],
])('leaves a document with %s to graphql-js', (_, text) => {
  expect(compiles(text)).toBe(false);
});
