import type { SeatKind } from '@gaigel/imports';
import { numbersBelow } from '@gaigel/rules';
import type { ArchivedOccupant } from '../common/finished-hand';

/** A hand's first import, which has the number 0, or one of its amendments. */
export interface ImportEntry {
  number: number;
  /** The player is missing if the importer is unknown or erased. */
  playerId?: string;
  /** `seat` and `isBot` are missing unless the importer named a seat. */
  seat?: number;
  isBot?: boolean;
  /** Only a withdrawal has this field: the numbers of the entries that it takes back. */
  withdraws?: number[];
}

/** The entries that count. A projector may read them in any order, and each counts once all earlier ones are there. */
export function withoutGaps(entries: ImportEntry[]): ImportEntry[] {
  return entries.filter(({ number }, index) => number === index);
}

/** The imports and claims that stand. Those of an erased player stay, and keep both the seat and the hand. */
export function sharesOf(entries: ImportEntry[]): ImportEntry[] {
  const counted = withoutGaps(entries);
  const withdrawn = counted.flatMap(({ withdraws = [] }) => withdraws);
  return counted.filter(({ number, withdraws }) => !withdraws && !withdrawn.includes(number));
}

export function occupantsOf(
  players: number,
  { entries = [], seats = [] }: { entries?: ImportEntry[]; seats?: SeatKind[] },
): ArchivedOccupant[] {
  const shares = sharesOf(entries);
  return numbersBelow(players).map((seat): ArchivedOccupant => {
    const share = shares.find((each) => each.seat === seat);
    if (share) {
      const { playerId, isBot = false } = share;
      return playerId === undefined ? { kind: 'anonymous', isBot } : { kind: 'player', playerId, isBot };
    }
    if (seats[seat] === 'houseBot') return { kind: 'anonymous', isBot: true, isHouseBot: true };
    return { kind: 'anonymous', isBot: seats[seat] === 'program' };
  });
}
