import { type FragmentDefinitionNode, type OperationDefinitionNode, parse } from 'graphql';
import { readsLists } from './reads-lists';

it.each([
  ['{ tournamentUpdates { phase myTable { tableId } settings { rounds } } }', false],
  ['{ tournamentUpdates { best: standings { score } } }', true],
  ['{ tournamentUpdates { ...Page } } fragment Page on Tournament { currentRound { bye } }', true],
])('finds whether %s reads a list', (text, expected) => {
  const [operation, ...fragments] = parse(text).definitions as [
    OperationDefinitionNode,
    ...FragmentDefinitionNode[],
  ];
  expect(
    readsLists({
      fieldNodes: operation.selectionSet.selections as any,
      fragments: Object.fromEntries(fragments.map((fragment) => [fragment.name.value, fragment])),
    }),
  ).toBe(expected);
});
