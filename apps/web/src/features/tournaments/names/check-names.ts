import { nameKey, splitNumber } from '../../../shared/ui/namesakes';
import type { Found } from './parse-names';

export const MAX_NAME_LENGTH = 40;

export type Remark = 'noName' | 'heading' | 'entered' | 'tooLong' | 'twice';

export interface Candidate extends Found {
  /** It stays the same while other lines are edited. */
  key: string;
  remarks: Remark[];
  isTaken: boolean;
}

/**
 * Decides which lines to enter, unless the organiser has overruled that. Somebody who is entered already is left out,
 * so that a list that has grown can be pasted again.
 */
export function checkNames(
  found: Found[],
  enteredNames: string[],
  overruled: Partial<Record<string, boolean>>,
): Candidate[] {
  const entered = enteredNames.map((name) => nameKey(splitNumber(name)[0]));
  const seen: string[] = [];
  const candidates = found.map((each) => {
    const text = each.names.join('\n');
    const key = `${text}\n${seen.filter((other) => other === text).length}`;
    seen.push(text);
    const remarks: Remark[] = [];
    if (each.names.length === 0) remarks.push('noName');
    else if (each.isHeading) remarks.push('heading');
    else if (each.names.some((name) => entered.includes(nameKey(name)))) remarks.push('entered');
    return {
      ...each,
      key,
      remarks,
      isTaken: each.names.length > 0 && (overruled[key] ?? remarks.length === 0),
    };
  });

  const taken = candidates.filter(({ isTaken }) => isTaken);
  const keys = taken.flatMap(({ names }) => names.map(nameKey));
  for (const { names, remarks } of taken) {
    if (names.some((name) => Array.from(name).length > MAX_NAME_LENGTH)) remarks.push('tooLong');
    if (names.map(nameKey).some((key) => keys.indexOf(key) !== keys.lastIndexOf(key))) remarks.push('twice');
  }
  return candidates;
}

/** Puts the pairs first, as `enterByName` takes them. With `joinsSingles`, two single names in a row are a pair too. */
export function requestOf(
  candidates: Candidate[],
  joinsSingles: boolean,
): { names: string[]; pairCount: number } {
  const ofSize = (size: number): string[] =>
    candidates.flatMap(({ isTaken, names }) => (isTaken && names.length === size ? names : []));
  const names = [...ofSize(2), ...ofSize(1)];
  return { names, pairCount: Math.floor((joinsSingles ? names : ofSize(2)).length / 2) };
}
