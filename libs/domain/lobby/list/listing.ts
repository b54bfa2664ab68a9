import { invalidInput, Refusal } from '@gaigel/refusal';
import { OPTION_CATALOGUE, type PresetName } from '@gaigel/rules';
import type { Table } from '@gaigel/table';
import { isListed, isSummaryOf, type LobbyPhase, summaryOf, type TableSummary } from './summary';

export interface LobbyFilter {
  phase?: LobbyPhase;
  players?: number;
  preset?: PresetName;
  hasFreeSeat?: boolean;
}

export interface PageRequest {
  filter: LobbyFilter;
  first: number;
  after: string | undefined;
}

/** The cursor is also the sort key. It comes from the table's first event, and so is valid at every node. */
export interface ListedTable {
  cursor: string;
  node: TableSummary;
}

export interface LobbyPage {
  edges: ListedTable[];
  hasNextPage: boolean;
}

const TIME_DIGITS = 14;
const CURSOR = new RegExp(String.raw`^\d{${TIME_DIGITS}}\.[\w-]{1,64}$`);

export function pageRequestRefusal({ filter: { players }, after }: PageRequest): Refusal | undefined {
  const sizes: readonly number[] = OPTION_CATALOGUE.players.values;
  if (players !== undefined && !sizes.includes(players))
    return invalidInput('players', `A table is for one of ${sizes.join(', ')} players, not ${players}.`);
  if (after !== undefined && !CURSOR.test(after))
    return new Refusal('INVALID_CURSOR', 'This is not a cursor from the lobby.');
  return undefined;
}

function matches({ phase, settings: { rules }, freeSeats }: TableSummary, filter: LobbyFilter): boolean {
  const hasFreeSeat = freeSeats > 0;
  return (
    (filter.phase ?? phase) === phase &&
    (filter.players ?? rules.options.players) === rules.options.players &&
    (filter.preset ?? rules.preset) === rules.preset &&
    (filter.hasFreeSeat ?? hasFreeSeat) === hasFreeSeat
  );
}

/** Whether the table belongs on the requested page or a later one. */
export function matchesRequest({ cursor, node }: ListedTable, { filter, after }: PageRequest): boolean {
  return (after === undefined || cursor < after) && matches(node, filter);
}

/** The public tables, kept in order. */
export class Listing {
  private readonly byId = new Map<string, ListedTable>();
  /** This order lets a new table be appended, which is cheap. */
  private readonly oldestFirst: ListedTable[] = [];

  /** Returns the entries that were removed and added, or none if the list shows the same as before. */
  update(tableId: string, table: Table | null): ListedTable[] {
    const before = this.byId.get(tableId);
    const listed = table && isListed(table) ? table : null;
    if (before && listed && isSummaryOf(before.node, listed)) return [];

    const after = listed && { cursor: cursorOf(listed), node: summaryOf(listed) };
    // The host may have replaced the settings with equal ones.
    if (before && after && JSON.stringify(before) === JSON.stringify(after)) {
      Object.assign(before.node, after.node);
      return [];
    }
    if (before) {
      this.byId.delete(tableId);
      this.oldestFirst.splice(this.countBefore(before.cursor), 1);
    }
    if (after) {
      this.byId.set(tableId, after);
      this.oldestFirst.splice(this.countBefore(after.cursor), 0, after);
    }
    return [before ?? [], after ?? []].flat();
  }

  /** Returns a page, newest table first. An entry stays the same object until its summary changes. */
  page({ filter, first, after }: PageRequest): LobbyPage {
    const edges: ListedTable[] = [];
    const end = after === undefined ? this.oldestFirst.length : this.countBefore(after);
    for (let index = end - 1; index >= 0; index--) {
      const entry = this.oldestFirst[index]!;
      if (!matches(entry.node, filter)) continue;
      if (edges.length === first) return { edges, hasNextPage: true };
      edges.push(entry);
    }
    return { edges, hasNextPage: false };
  }

  private countBefore(cursor: string): number {
    let [low, high] = [0, this.oldestFirst.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.oldestFirst[middle]!.cursor < cursor) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

function cursorOf({ createdAt, id }: Table): string {
  return `${String(createdAt).padStart(TIME_DIGITS, '0')}.${id}`;
}
