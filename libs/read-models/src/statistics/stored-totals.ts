import type { DocumentStore } from '@gaigel/store';
import { type Grouping, type Groups, isPeriod, type Period, PERIOD_KEY_LENGTH } from './dimensions';
import {
  ACTIVE_PLAYER_SHARDS,
  ACTIVE_PLAYERS,
  PLAYER_SUMMARY,
  SERVER_SUMMARY,
  PLAYER_ROWS,
  SERVER_ROWS,
  startingWith,
  type Summarised,
  type TotalsDocument,
  totalsOf,
} from './documents';
import type { Selection } from './selection';
import { addAll, type Tally } from './tally';

/** What the keys of each grouping in a summary are made of. */
const KEY_PARTS: Record<Summarised, Grouping[]> = {
  table: ['preset', 'tableSize'],
  opening: ['opening'],
  position: ['position'],
  trumps: ['trumps'],
  ownOpening: ['ownOpening'],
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
  const isKept = (selection.playerId === null ? SERVER_ROWS : PLAYER_ROWS).includes(grouping);
  if (!isKept) return summarisedGroups(store, selection, grouping);
  const isWhole = isPeriod(grouping)
    ? spansWholePeriods(selection, grouping)
    : Object.keys(selection.narrowing).length === 0;
  return isWhole ? rowGroups(store, selection, grouping, latest) : null;
}

/** Whether it is narrowed by nothing but the bounds of days or months. */
export function spansWholePeriods(
  { narrowing: { from, until, ...others } }: Selection,
  period: Period,
): boolean {
  const isBound = (time?: Date): boolean => !time || Date.parse(keyOf(time, period)) === time.getTime();
  return Object.keys(others).length === 0 && isBound(from) && isBound(until);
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

/** A grouping of the summary answers if its keys tell all that the question splits or narrows by. */
async function summarisedGroups(
  store: DocumentStore,
  selection: Selection,
  grouping: Grouping,
): Promise<Groups | null> {
  const wanted = Object.entries(selection.narrowing).map(([name, value]): [string, string] => [
    name === 'players' ? 'tableSize' : name,
    String(value),
  ]);
  const needed = [...wanted.map(([name]) => name), ...(grouping === 'all' ? [] : [grouping])];
  const source = (selection.playerId === null ? SERVER_SUMMARY : PLAYER_SUMMARY).find((kept) =>
    needed.every((name) => KEY_PARTS[kept].some((part) => part === name)),
  );
  if (!source) return null;
  const parts: string[] = KEY_PARTS[source];
  const additions = (await readTotals(store, selection, 'summary'))
    .flatMap((summary) => Object.entries(summary[source] ?? {}))
    .flatMap(([key, tally]): [string, Tally][] => {
      const valueOf = (name: string): string => key.split('_')[parts.indexOf(name)] ?? 'all';
      return wanted.every(([name, value]) => valueOf(name) === value) ? [[valueOf(grouping), tally]] : [];
    });
  return addToGroups(new Map(), additions);
}

async function rowGroups(
  store: DocumentStore,
  { playerId, populations, narrowing: { from, until } }: Selection,
  grouping: Grouping,
  latest?: number,
): Promise<Groups> {
  const rows = populations.map(async (population) => {
    const { collection, prefix } = totalsOf(playerId, population);
    const start = `${prefix}${grouping}/`;
    const _id = startingWith(start);
    if (isPeriod(grouping) && from) _id.gte = start + keyOf(from, grouping);
    if (isPeriod(grouping) && until) _id.lt = start + keyOf(until, grouping);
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
