import type { Players } from '@gaigel/accounts';
import {
  checkRowCount,
  METRIC_NAMES,
  type MetricName,
  type Selection,
  type Statistics,
  type Tally,
} from '@gaigel/read-models';
import { Refusal } from '@gaigel/refusal';
import { type GraphQLResolveInfo, Kind, type SelectionSetNode } from 'graphql';
import type { StatisticsReads } from './reads';

/** The state that the fields of a report share, so that its total is read only once. */
export interface Report {
  selection: Selection;
  statistics: Statistics;
  total(): Promise<Tally>;
}

export function reportOn(selection: Selection, statistics: Statistics): Report {
  let total: Promise<Tally> | undefined;
  return { selection, statistics, total: () => (total ??= statistics.total(selection)) };
}

export async function checkPlayerExists(players: Players, playerId: string): Promise<void> {
  if ((await players.find(playerId)) === null) throw new Refusal('NOT_FOUND', 'There is no such player.');
}

/** Counts the rows given to each operation. Every operation has its own `StatisticsReads`, which serves as the key. */
const ROWS_GIVEN = new WeakMap<StatisticsReads, number>();

/** Counts the rows that an operation really gets against its limit, because the cost of a list is only an estimate. */
export async function withinRowBudget<Row>(reads: StatisticsReads, list: Promise<Row[]>): Promise<Row[]> {
  const rows = await list;
  const given = (ROWS_GIVEN.get(reads) ?? 0) + rows.length;
  ROWS_GIVEN.set(reads, given);
  checkRowCount(given);
  return rows;
}

/** Returns the metrics that are selected anywhere below a field, so that no others need to be read. */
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
