import type { Draw, Meetings } from './draw';

/** The search takes at most this many steps for each number of repeats, which bounds it in a large field. */
const MAX_STEPS = 20_000;

/**
 * Pairs each entry with the nearest one below it that still lets the rest be paired, with at most `repeats`
 * repeated meetings.
 */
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
 * Pairs neighbours in the standings, unless they have met. If the number is odd, the lowest entry that has
 * had no bye gets one; if all have had one, the lowest plays house bots.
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
        ? { tables: [...tables, [odd, null]], byes: [] }
        : { tables, byes: odd === null ? [] : [odd] };
    }
  }
}
