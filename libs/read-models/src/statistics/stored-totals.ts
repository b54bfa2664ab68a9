import type { DocumentStore } from '@gaigel/store';
import { type Grouping, type Groups, isPeriod, type Period, PERIOD_KEY_LENGTH } from './dimensions';
import {
  ACTIVE_PLAYER_SHARDS,
  ACTIVE_PLAYERS,
  isSummarised,
  PLAYER_ROWS,
  SERVER_ROWS,
  startingWith,
  type Summarised,
  type TotalsDocument,
  totalsOf,
} from './documents';
import type { Selection } from './selection';
import { addAll, type Tally } from './tally';

const GROUPING_OF_FILTER: Partial<Record<string, Summarised>> = {
  opening: 'opening',
  seat: 'seat',
  trumps: 'trumps',
  preset: 'preset',
  players: 'tableSize',
};

export function addToGroups(groups: Groups, additions: Iterable<[string, Tally]>): Groups {
  for (const [key, tally] of additions) groups.set(key, addAll(groups.get(key) ?? {}, tally));
  return groups;
}

/** One document of each population, such as `summary`. */
export async function readTotals(
  store: DocumentStore,
  { playerId, populations }: Selection,
  name: string,
): Promise<TotalsDocument[]> {
  const ids = populations.map((population) => totalsOf(playerId, population).prefix + name);
  return store.find(totalsOf(playerId, 'people').collection, { where: { _id: { in: ids } } });
}

/** Null if the stored totals cannot answer. Of a period, at least the `latest` groups are complete. */
export async function storedGroups(
  store: DocumentStore,
  selection: Selection,
  grouping: Grouping,
  latest?: number,
): Promise<Groups | null> {
  if (selection.includeStandIns) return null;
  if (isSummarised(grouping)) return summarisedGroups(store, selection, grouping);
  const isKept = (selection.playerId === null ? SERVER_ROWS : PLAYER_ROWS).includes(grouping);
  const isWhole = isPeriod(grouping)
    ? spansWholePeriods(selection, grouping)
    : Object.keys(selection.narrowing).length === 0;
  return isKept && isWhole ? rowGroups(store, selection, grouping, latest) : null;
}

/** Whether it is narrowed by nothing but the bounds of days or months. */
export function spansWholePeriods(
  { narrowing: { from, to, ...others } }: Selection,
  period: Period,
): boolean {
  const isBound = (time?: Date): boolean => !time || Date.parse(keyOf(time, period)) === time.getTime();
  return Object.keys(others).length === 0 && isBound(from) && isBound(to);
}

/** How many different players had a hand in a day or month. */
export async function storedPlayerCount(
  store: DocumentStore,
  { populations }: Selection,
  key: string,
): Promise<number> {
  const ids = populations.flatMap((population) =>
    Array.from({ length: ACTIVE_PLAYER_SHARDS }, (_, shard) => `${population}/${key}/${shard}`),
  );
  const documents = await store.find(ACTIVE_PLAYERS, { where: { _id: { in: ids } } });
  return new Set(documents.flatMap(({ tally = {} }) => Object.keys(tally))).size;
}

async function summarisedGroups(
  store: DocumentStore,
  selection: Selection,
  grouping: Summarised,
): Promise<Groups | null> {
  const [only, ...more] = Object.entries(selection.narrowing);
  const narrowed = only ? GROUPING_OF_FILTER[only[0]] : grouping;
  if (!narrowed || more.length > 0 || (grouping !== 'all' && grouping !== narrowed)) return null;
  const additions = (await readTotals(store, selection, 'summary'))
    .flatMap((summary) => Object.entries(summary[narrowed] ?? {}))
    .filter(([key]) => !only || key === String(only[1]))
    .map(([key, tally]): [string, Tally] => [grouping === 'all' ? 'all' : key, tally]);
  return addToGroups(new Map(), additions);
}

async function rowGroups(
  store: DocumentStore,
  { playerId, populations, narrowing: { from, to } }: Selection,
  grouping: Grouping,
  latest?: number,
): Promise<Groups> {
  const rows = populations.map(async (population) => {
    const { collection, prefix } = totalsOf(playerId, population);
    const start = `${prefix}${grouping}/`;
    const _id = startingWith(start);
    if (isPeriod(grouping) && from) _id.gte = start + keyOf(from, grouping);
    if (isPeriod(grouping) && to) _id.lt = start + keyOf(to, grouping);
    const found = await store.find(collection, {
      where: { _id },
      sort: { field: '_id', direction: 'desc' },
      limit: latest,
    });
    return found.map((row): [string, Tally] => [row._id.slice(start.length), row.tally ?? {}]);
  });
  return addToGroups(new Map(), (await Promise.all(rows)).flat());
}

function keyOf(time: Date, period: Period): string {
  return time.toISOString().slice(0, PERIOD_KEY_LENGTH[period]);
}
