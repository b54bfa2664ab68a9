import { cloneHand, type Hand, legalActions, type SeatedMove, sideAt, stepHand } from '@gaigel/rules';
import { chancesAfter } from './chances';
import { type Finding, OpenSearch } from './open-search';
import { isFalseCall } from './plans';
import { type History, positionAfter, timelineOf } from './timeline';

/** How many positions the search may look at, for each sample of the budget. */
export const POSITIONS_PER_SAMPLE = 400;
/** The search for a line that beats club bots gets this share of the positions in addition. */
const FALLBACK_SEARCH_SHARE = 0.25;

/** A question is plain data, so that it can be sent to a worker thread. */
export interface Question {
  history: History;
  /** How many moves have been made. The hand must still be running then. */
  after: number;
  seat: number;
  samples: number;
}

export interface Answer {
  /** The two forced verdicts are exact; `unsettled` means that the search ran out of positions. */
  verdict: 'forcedWin' | 'forcedLoss' | 'unsettled';
  /** The chance is 1 or 0 if the verdict is exact, and otherwise the estimate that the curve shows. */
  chance: number;
  /** An example of how play goes on. If `unsettled`, it beats club bots, or is empty if no such line was found. */
  line: SeatedMove[];
}

/** Finds out whether the seat's side can win if all seats see all cards and the order of the talon. */
export function couldHaveWon({ history, after, seat, samples }: Question): Answer {
  const timeline = timelineOf(history);
  const { hand } = positionAfter(timeline, after);
  const side = sideAt(hand, seat);
  const positions = samples * POSITIONS_PER_SAMPLE;

  const exact = decidedByCall(hand, seat) ?? new OpenSearch(hand, side, 'best', positions).run();
  if (exact)
    return { verdict: exact.isWon ? 'forcedWin' : 'forcedLoss', chance: +exact.isWon, line: exact.line };

  const way = new OpenSearch(hand, side, 'usual', positions * FALLBACK_SEARCH_SHARE).run();
  const chance = chancesAfter(timeline, after, samples)[side]!;
  return { verdict: 'unsettled', chance, line: way?.isWon ? way.line : [] };
}

/** Checks whether a call ends the hand at once. If two seats could call, the asker is taken to be quicker. */
function decidedByCall(hand: Hand, asker: number): Finding | null {
  const side = sideAt(hand, asker);
  for (let offset = 0; offset < hand.rules.players; offset++) {
    const seat = (asker + offset) % hand.rules.players;
    for (const action of legalActions(hand, seat)) {
      const { verb, move } = action;
      if ((verb !== 'aus' && verb !== 'challenge') || isFalseCall(hand, seat, move)) continue;
      const ended = cloneHand(hand);
      stepHand(ended, seat, action);
      const isWon = ended.result!.ranking[0] === side;
      if (isWon === (sideAt(hand, seat) === side)) return { isWon, line: [{ seat, move }] };
    }
  }
  return null;
}
