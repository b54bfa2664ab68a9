import { ordinal, rate, rating } from 'openskill';

/** These are the library's defaults, written out so that a new release of it changes no rating. */
const MODEL = { mu: 25, sigma: 25 / 3, beta: 25 / 6, tau: 25 / 300, z: 3 };

export interface Skill {
  mu: number;
  sigma: number;
  matches: number;
  wins: number;
}

export const FIRST_SKILL: Skill = { ...rating(undefined, MODEL), matches: 0, wins: 0 };

/** A rating is a cautious estimate: the player's skill is very likely at least this high. */
export function ratingOf({ mu, sigma }: Skill): number {
  return ordinal({ mu, sigma }, MODEL);
}

export function skillsAfter(sides: Skill[][], places: number[]): Skill[][] {
  const teams = sides.map((side) => side.map(({ mu, sigma }) => ({ mu, sigma })));
  return rate(teams, { ...MODEL, rank: places }).map((team, side) =>
    team.map(({ mu, sigma }, member) => {
      const { matches, wins } = sides[side]![member]!;
      return { mu, sigma, matches: matches + 1, wins: wins + Number(places[side] === 1) };
    }),
  );
}

/** Moves the estimate only that share of the way. A full weight rounds nothing, so old ratings stay exact. */
export function weighted(before: Skill, after: Skill, weight: number): Skill {
  if (weight === 1) return after;
  return {
    ...after,
    mu: before.mu + weight * (after.mu - before.mu),
    sigma: before.sigma + weight * (after.sigma - before.sigma),
  };
}
