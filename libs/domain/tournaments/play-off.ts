import { byesOf, isOver, presentEntries, type PublicTournament, type Round } from './tournament';

/** The entries that are left in a play-off. Neighbours meet, and null stands for an empty slot. */
export type Bracket = (number | null)[];

/** Lists the seeds, counted from 0, so that the best meets the worst and the two best meet last. */
function seedOrder(size: number): number[] {
  return size === 1 ? [0] : seedOrder(size / 2).flatMap((seed) => [seed, size - 1 - seed]);
}

/** Places the entries, which are given best first, in the smallest bracket that holds them. */
export function firstBracket(seeded: number[]): Bracket {
  return seedOrder(2 ** Math.ceil(Math.log2(seeded.length))).map((seed) => seeded[seed] ?? null);
}

export function matchesIn(bracket: Bracket): number[][] {
  return Array.from({ length: bracket.length / 2 }, (_, match) =>
    bracket.slice(2 * match, 2 * match + 2).filter((entry) => entry !== null),
  );
}

function winnersOf(round: Round): (number | null)[] {
  const won = round.tables.map(({ sides, winner }) => (winner === null ? null : sides[winner]!.entry));
  return [...won, ...byesOf(round)];
}

/**
 * Lists the brackets that the play-off has reached, in order. The last is the one that is being played or is
 * to be drawn next, or holds only the winner.
 */
export function bracketsOf(tournament: PublicTournament): Bracket[] {
  const rounds = tournament.rounds.filter(({ bracket }) => bracket);
  const first = rounds[0]?.bracket;
  if (!first) return [];
  const seeds = seedOrder(first.length);
  const seedOf = (entry: number): number => seeds[first.indexOf(entry)]!;
  // Where neither side has a claim to the match, the one that did better in the rounds goes on.
  const advance = (bracket: Bracket, claimants: (number | null)[]): Bracket =>
    matchesIn(bracket).map((match) => {
      const bySeed = match.sort((one, other) => seedOf(one) - seedOf(other));
      return bySeed.find((entry) => claimants.includes(entry)) ?? bySeed[0] ?? null;
    });

  const brackets = rounds.flatMap((round) =>
    isOver(round) ? [round.bracket!, advance(round.bracket!, winnersOf(round))] : [round.bracket!],
  );
  if (!isOver(rounds.at(-1)!)) return brackets;
  const present = presentEntries(tournament);
  const isPlayable = (match: number[]): boolean =>
    match.filter((entry) => present.includes(entry)).length === 2;
  for (let last; (last = brackets.at(-1)!).length > 1 && !matchesIn(last).some(isPlayable);)
    brackets.push(advance(last, present));
  return brackets;
}
