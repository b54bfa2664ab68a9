import type { FinishedMatch } from '@gaigel/client';

type Played = Pick<FinishedMatch, 'outcome' | 'ranking' | 'standing'>;

/** Sides that share the first place have all won, unless nobody is behind them. A side that conceded is last. */
export function winnersOf({ outcome, ranking, standing }: Played): number[] {
  const [best] = ranking;
  const rivals = outcome === 'conceded' ? ranking.slice(0, -1) : ranking;
  const first = rivals.filter((side) => standing?.scores[side] === standing?.scores[best!]);
  return first.length < ranking.length ? first : [];
}

export type Verdict = 'won' | 'lost' | 'drawn' | 'left';

/**
 * Returns how the match ended for a player, or null if they did not play or it was aborted. A player who left has no
 * share in a win.
 */
export function verdictOf(
  { occupants, sides, leftSeats }: Pick<FinishedMatch, 'occupants' | 'sides' | 'leftSeats'>,
  { ranking, winners }: { ranking: number[]; winners: number[] },
  playerId: string | undefined,
): Verdict | null {
  const seat = occupants.findIndex((occupant) => occupant.playerId === playerId);
  if (seat < 0 || ranking.length === 0) return null;
  if (leftSeats.includes(seat)) return 'left';
  if (winners.length === 0) return 'drawn';
  return winners.includes(sides[seat]!) ? 'won' : 'lost';
}
