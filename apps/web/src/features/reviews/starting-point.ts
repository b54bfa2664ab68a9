import type { Finding } from './findings';
import { isMove, type Moment } from '../../game/replay/use-replay';

/** The point from which a hand is continued, to practise or to ask whether it could have been won. */
export interface StartingPoint {
  kind: 'here' | 'beforeMistake' | 'deal';
  /** The index of the replay's moment. */
  index: number;
  seat: number;
}

/**
 * Returns the starting point for a moment, or null once no move is to come. At a mistake it lies just before the move,
 * so that the move can be undone.
 */
export function startingPointAt(
  moments: Moment[],
  index: number,
  finding: Finding | undefined,
  viewpoint: number,
): StartingPoint | null {
  if (finding?.flag && finding.made)
    return { kind: 'beforeMistake', index: index - 1, seat: finding.made.seat };
  return moments.slice(index + 1).some(isMove) ? { kind: 'here', index, seat: viewpoint } : null;
}
