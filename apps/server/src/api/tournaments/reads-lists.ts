import { type GraphQLResolveInfo, visit } from 'graphql';

const LISTS = new Set(['standings', 'rounds', 'currentRound']);

/** Whether a selection asks for what grows with the field. In doubt it does. */
export function readsLists({
  fieldNodes,
  fragments,
}: Pick<GraphQLResolveInfo, 'fieldNodes' | 'fragments'>): boolean {
  let found = false;
  for (const node of [...fieldNodes, ...Object.values(fragments)]) {
    visit(node, {
      // The settings' `rounds` is a plain number.
      Field: ({ name, selectionSet }) => void (found ||= LISTS.has(name.value) && selectionSet !== undefined),
    });
  }
  return found;
}
