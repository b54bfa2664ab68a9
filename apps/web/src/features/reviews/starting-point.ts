import type { Finding } from './findings';
import { isMove, type Moment } from '../../game/replay/use-replay';

/** Where the hand is taken up again, to play on or to ask whether it could have been won. */
export interface StartingPoint {
  kind: 'here' | 'beforeMistake' | 'deal';
  /** Of the moment. */
  index: number;
  seat: number;
}

/** Whoever looks at a mistake wants to undo it. Null once no move is to come. */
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
