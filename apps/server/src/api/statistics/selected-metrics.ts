import { METRIC_NAMES, type MetricName } from '@gaigel/read-models';
import { type GraphQLResolveInfo, Kind, type SelectionSetNode } from 'graphql';

/** The metrics that are named anywhere below a field, so that no others need to be read. */
export function selectedMetrics({ fieldNodes, fragments }: GraphQLResolveInfo): MetricName[] {
  const names = new Set<string>();
  const sets = new Set<SelectionSetNode | undefined>(fieldNodes.map(({ selectionSet }) => selectionSet));
  for (const set of sets) {
    for (const selection of set?.selections ?? []) {
      if (selection.kind === Kind.FIELD) names.add(selection.name.value);
      const holder = selection.kind === Kind.FRAGMENT_SPREAD ? fragments[selection.name.value]! : selection;
      sets.add(holder.selectionSet);
    }
  }
  return METRIC_NAMES.filter((name) => names.has(name));
}
