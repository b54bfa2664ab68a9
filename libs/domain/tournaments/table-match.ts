import type { MatchFormat } from '@gaigel/table';
import type { RoundOutline } from './events';
import { sumsScores, type TournamentSettings } from './settings';
import { isDecidingHand } from './tournament';

/** What a side's score at a table counts. `held` stands for Deckel or Striche. */
export type ScoreUnit = 'prizePoints' | 'handsWon' | 'stakes' | 'held';

/** The match that each table of a round plays. */
export interface TableMatch {
  format: MatchFormat;
  unit: ScoreUnit;
  /** If this is false, sides that are level after the last hand play one more. */
  tiesStand: boolean;
}

export function matchIn(settings: TournamentSettings, round: RoundOutline): TableMatch {
  const { cards, scoring, format } = settings;
  if (isDecidingHand(round)) {
    const unit = cards === 'real' ? 'handsWon' : 'stakes';
    return { format: { kind: 'hands', hands: 1 }, unit, tiesStand: false };
  }
  if (format.kind !== 'hands') return { format, unit: 'held', tiesStand: false };
  // A table on the server breaks a tie by stakes, so its play-off must be counted in them.
  if (round.deciding)
    return {
      format,
      unit: cards === 'real' && scoring === 'handsWon' ? scoring : 'stakes',
      tiesStand: false,
    };
  return { format, unit: scoring === 'matchesWon' ? 'stakes' : scoring, tiesStand: sumsScores(settings) };
}

/** Sorts scores best first. Fewer Deckel or Striche are better, but more of anything else. */
export function bestFirst({ unit }: TableMatch, scores: number[]): number[] {
  return scores.toSorted((one, other) => (unit === 'held' ? one - other : other - one));
}

/** The side that is ahead, or null if the best are level. */
export function winnerBy(match: TableMatch, scores: number[]): number | null {
  const [best, second] = bestFirst(match, scores);
  return best === second ? null : scores.indexOf(best!);
}
