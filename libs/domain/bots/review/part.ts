import type { SeatedMove } from '@gaigel/rules';
import { chancesAfter, chancesBeforeDraw } from './chances';
import { type Decision, judgeDecision } from './decision';
import { type History, timelineOf } from './timeline';

/** Part 0 is the deal, and each further part is one move. The request is plain data, for a worker thread. */
export interface PartRequest {
  history: History;
  part: number;
  samples: number;
}

export interface ReviewPart {
  /** Each side's chance of winning after this part. */
  chances: number[];
  /** The chances before the draw that the move led to, or null if it led to none. */
  beforeDraw: number[] | null;
  /** This is null if the seat had no choice. */
  decision: Decision | null;
}

export interface ReviewedMove extends SeatedMove, ReviewPart {
  standIn: boolean;
}

export function partCountOf(history: History): number {
  return timelineOf(history).moves.length + 1;
}

/** The same request always gives the same answer. */
export function reviewPart({ history, part, samples }: PartRequest): ReviewPart {
  const timeline = timelineOf(history);
  return {
    chances: chancesAfter(timeline, part, samples),
    beforeDraw: chancesBeforeDraw(timeline, part, samples),
    decision: part === 0 ? null : judgeDecision(timeline.moves[part - 1]!, samples),
  };
}
