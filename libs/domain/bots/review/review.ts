import type { SeatedMove } from '@gaigel/rules';
import { chancesAfter } from './chances';
import { type Decision, judgeDecision, type Mark, scoreOfLoss } from './decision';
import { type Missed, missedIn } from './missed';
import { type History, timelineOf } from './timeline';

/** Raise it whenever the same hand would get another review, as it does when club players change. */
export const REVIEW_VERSION = 1;
export const REVIEW_SAMPLES = { default: 600, min: 20, max: 5000 } as const;

/** Part 0 is the deal, and each further part one move. It is plain data, to be sent to a worker. */
export interface PartRequest {
  history: History;
  part: number;
  samples: number;
}

export interface ReviewPart {
  /** By side, afterwards. */
  chances: number[];
  /** Null where there was no choice. */
  decision: Decision | null;
}

export interface ReviewedMove extends SeatedMove, ReviewPart {
  standIn: boolean;
}

/** Without the moves of a stand-in. */
export interface SeatReview {
  /** Those in which the alternatives differed. */
  decisions: number;
  /** Their mean score; null without any. */
  accuracy: number | null;
  marks: Record<Mark, number>;
}

export interface Review {
  version: number;
  samples: number;
  /** By side, after the deal. */
  chances: number[];
  moves: ReviewedMove[];
  missed: Missed[];
  seats: SeatReview[];
}

export function partCountOf(history: History): number {
  return timelineOf(history).moves.length + 1;
}

/** The same request always gives the same answer. */
export function reviewPart({ history, part, samples }: PartRequest): ReviewPart {
  const timeline = timelineOf(history);
  return {
    chances: chancesAfter(timeline, part, samples),
    decision: part === 0 ? null : judgeDecision(timeline.moves[part - 1]!, samples),
  };
}

export function reviewFrom(history: History, samples: number, [deal, ...parts]: ReviewPart[]): Review {
  const timeline = timelineOf(history);
  const moves = timeline.moves.map(({ seat, move, standIn }, index) => ({
    seat,
    move,
    standIn,
    ...parts[index]!,
  }));
  return {
    version: REVIEW_VERSION,
    samples,
    chances: deal!.chances,
    moves,
    missed: missedIn(timeline),
    seats: timeline.end.hand.seats.map((_, seat) =>
      sumUp(moves.filter((made) => made.seat === seat && !made.standIn)),
    ),
  };
}

/** All parts, one after the other. */
export function reviewHand(history: History, samples: number, afterPart?: () => void): Review {
  const parts = Array.from({ length: partCountOf(history) }, (_, part) => {
    const done = reviewPart({ history, part, samples });
    afterPart?.();
    return done;
  });
  return reviewFrom(history, samples, parts);
}

function sumUp(moves: ReviewedMove[]): SeatReview {
  const decisions = moves.flatMap(({ decision }) => (decision && mattered(decision) ? [decision] : []));
  const marks = { blunder: 0, mistake: 0, inaccuracy: 0 };
  let score = 0;
  for (const { mark, loss } of decisions) {
    if (mark) marks[mark]++;
    score += scoreOfLoss(loss);
  }
  return {
    decisions: decisions.length,
    accuracy: decisions.length > 0 ? score / decisions.length : null,
    marks,
  };
}

/** A hand that is already won or lost earns nobody accuracy. */
function mattered({ alternatives }: Decision): boolean {
  return alternatives[0]!.chance > alternatives.at(-1)!.chance;
}
