import type { Draw, Meetings } from './draw';

/** For each number of repeats that is tried. It bounds the search in a large field. */
const MAX_STEPS = 20_000;

/** Pairs each entry with the nearest below it that leaves the rest a way, with at most this many repeats. */
function pairDown(
  ranked: number[],
  repeats: number,
  meetings: Meetings,
  budget: { steps: number },
): number[][] | null {
  const [first, ...rest] = ranked;
  if (first === undefined) return [];
  for (const other of rest) {
    if (budget.steps-- <= 0) return null;
    const left = repeats - meetings(first, other);
    const others = left >= 0 && pairDown(rest.toSpliced(rest.indexOf(other), 1), left, meetings, budget);
    if (others) return [[first, other], ...others];
  }
  return null;
}

/**
 * Neighbours in the standings meet, unless they have met. Of an odd number, the lowest that has had no bye
 * gets it; if all have had one, the lowest plays house bots.
 */
export function pairByStanding(
  ranked: number[],
  meetings: Meetings,
  hadBye: (entry: number) => boolean,
): Draw {
  const lowestFirst = ranked.toReversed();
  const withoutBye = lowestFirst.filter((entry) => !hadBye(entry));
  const oddOnes = ranked.length % 2 === 0 ? [null] : withoutBye.length > 0 ? withoutBye : lowestFirst;
  for (let repeats = 0; ; repeats++) {
    const budget = { steps: MAX_STEPS };
    for (const odd of oddOnes) {
      const others = ranked.filter((entry) => entry !== odd);
      const tables = pairDown(others, repeats, meetings, budget);
      if (tables === null) continue;
      return odd !== null && hadBye(odd)
        ? { tables: [...tables, [odd, null]], bye: null }
        : { tables, bye: odd };
    }
  }
}
