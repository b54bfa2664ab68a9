import { type GraphQLResolveInfo, visit } from 'graphql';

const LISTS = new Set(['standings', 'rounds', 'currentRound']);

/** Returns whether a selection asks for a list that grows with the number of players. In doubt it returns true. */
export function readsLists({
  fieldNodes,
  fragments,
}: Pick<GraphQLResolveInfo, 'fieldNodes' | 'fragments'>): boolean {
  let found = false;
  for (const node of [...fieldNodes, ...Object.values(fragments)]) {
    visit(node, {
      // The settings also have a field `rounds`, but that is a number and so has no selection.
      Field: ({ name, selectionSet }) => void (found ||= LISTS.has(name.value) && selectionSet !== undefined),
    });
  }
  return found;
}
