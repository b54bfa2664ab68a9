import type { Players } from '@gaigel/accounts';
import type { Selection, Statistics, Tally } from '@gaigel/read-models';
import { Refusal } from '@gaigel/refusal';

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
