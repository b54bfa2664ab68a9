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

/** What the fields of a report share, so that its total is read once. */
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

/** Each operation has `StatisticsReads` of its own. */
const ROWS_GIVEN = new WeakMap<StatisticsReads, number>();

/** The price of a whole list is only a guess, so the rows that an operation really gets are counted too. */
export async function withinRowBudget<Row>(reads: StatisticsReads, list: Promise<Row[]>): Promise<Row[]> {
  const rows = await list;
  const given = (ROWS_GIVEN.get(reads) ?? 0) + rows.length;
  ROWS_GIVEN.set(reads, given);
  checkRowCount(given);
  return rows;
}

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
