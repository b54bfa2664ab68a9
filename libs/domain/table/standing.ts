import type { HandWorth } from '@gaigel/rules';
import type { Standing } from './events';
import type { MatchFormat } from './settings';

export function openingStanding(format: MatchFormat, sides: number): Standing {
  return { scores: new Array<number>(sides).fill(0), pool: format.kind === 'hands' ? null : format.pool };
}

export function standingAfter(
  { scores, pool }: Standing,
  { ranking, stake = 0, prize }: HandWorth,
): Standing {
  const [winner, loser] = ranking;
  const add = (amountOf: (side: number) => number): number[] =>
    scores.map((score, side) => score + amountOf(side));

  if (pool === null) return { pool, scores: add((side) => prize?.[side] ?? (side === winner ? stake : 0)) };
  if (pool > 0) {
    const taken = Math.min(stake, pool);
    return { pool: pool - taken, scores: add((side) => (side === loser ? taken : 0)) };
  }
  // The pool is empty, so Putzen begins: the winner gets rid of Deckel.
  return { pool, scores: add((side) => (side === winner ? -Math.min(stake, scores[side]!) : 0)) };
}

/**
 * Ranks the sides, best first. Fewer Deckel are better, but more stakes or prize points. Equal sides keep
 * their order in `sides`.
 */
export function rankSides(
  { scores, pool }: Standing,
  sides: readonly number[] = [...scores.keys()],
): number[] {
  const sign = pool === null ? -1 : 1;
  return sides.toSorted((one, other) => sign * (scores[one]! - scores[other]!));
}

export function isDecided(
  format: MatchFormat,
  standing: Standing,
  handsPlayed: number,
  tiesStand = false,
): boolean {
  const [best, second] = rankSides(standing).map((side) => standing.scores[side]);
  if (format.kind === 'hands') return handsPlayed >= format.hands && (tiesStand || best !== second);
  return standing.pool === 0 && best === 0;
}
