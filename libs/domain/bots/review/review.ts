import { type Decision, type Mark, scoreOfLoss } from './decision';
import { type Lesson, lessonFor } from './lesson';
import { type Missed, missedIn } from './missed';
import { partCountOf, type ReviewedMove, reviewPart, type ReviewPart } from './part';
import { type History, timelineOf } from './timeline';

/** Raise this whenever the same hand would get a different review, for example after a change to the bots. */
export const REVIEW_VERSION = 2;
export const REVIEW_SAMPLES = { default: 600, min: 20, max: 5000 } as const;

/** A summary of one seat's play. A stand-in's moves are left out. */
export interface SeatReview {
  /** The number of decisions in which the alternatives had different chances. */
  decisions: number;
  /** The mean score of those decisions, or null if there were none. */
  accuracy: number | null;
  marks: Record<Mark, number>;
  lesson: Lesson;
}

export interface Review {
  version: number;
  samples: number;
  /** Each side's chance of winning after the deal. */
  chances: number[];
  moves: ReviewedMove[];
  missed: Missed[];
  seats: SeatReview[];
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
    seats: timeline.end.hand.seats.map((_, seat, { length }) => ({
      ...sumUp(moves.filter((made) => made.seat === seat && !made.standIn)),
      lesson: lessonFor(seat, length, deal!.chances, moves),
    })),
  };
}

/** Reviews all parts of a hand in this thread, one after the other. */
export function reviewHand(history: History, samples: number, afterPart?: () => void): Review {
  const parts = Array.from({ length: partCountOf(history) }, (_, part) => {
    const done = reviewPart({ history, part, samples });
    afterPart?.();
    return done;
  });
  return reviewFrom(history, samples, parts);
}

function sumUp(moves: ReviewedMove[]): Omit<SeatReview, 'lesson'> {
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

/** A decision counts only if its alternatives differ, so a hand that is already won or lost earns no accuracy. */
function mattered({ alternatives }: Decision): boolean {
  return alternatives[0]!.chance > alternatives.at(-1)!.chance;
}
