import {
  type Action,
  cloneHand,
  type Hand,
  hasUncalledWin,
  heldBy,
  legalActions,
  NO_CARDS,
  pairedKoenige,
  PLAIN_ACTIONS,
  refuseMeldDiss,
  type SeatedMove,
  seatInTrick,
  sideAt,
  stepHand,
  turnOf,
} from '@gaigel/rules';
import { CardScorer } from '../club/card-scorer';
import { weightsFor } from '../club/weights';
import { NO_BELIEFS } from '../common/beliefs';

interface Line {
  seat: number;
  action: Action;
  rest: Line | null;
}

interface Outcome {
  isWon: boolean;
  line: Line | null;
}

export interface Finding {
  isWon: boolean;
  /** The moves to the end of the hand. A seat that cannot change the outcome plays as the club bot would. */
  line: SeatedMove[];
}

/**
 * Searches a hand with every card open, including the talon's, for one side against all others. Nobody calls
 * falsely, a true Aus is called at once, and before each card the seats may meld, starting with the leader.
 */
export class OpenSearch {
  private readonly scorer: CardScorer;
  private readonly beliefs: number[];

  /** `best` opponents try every move, and `usual` ones play only the club bot's. */
  constructor(
    private readonly start: Hand,
    private readonly side: number,
    private readonly opponents: 'best' | 'usual',
    private positionsLeft: number,
  ) {
    this.scorer = new CardScorer(weightsFor(start.rules.players));
    this.beliefs = start.seats.map(() => NO_BELIEFS);
  }

  /** Returns null if the search runs out of positions. */
  run(): Finding | null {
    const outcome = this.from(this.start, 0);
    if (outcome === null) return null;
    const line: SeatedMove[] = [];
    for (let next = outcome.line; next; next = next.rest)
      line.push({ seat: next.seat, move: next.action.move });
    return { isWon: outcome.isWon, line };
  }

  /** The first `passed` seats from the leader on have chosen not to meld now. */
  private from(hand: Hand, passed: number): Outcome | null {
    if (hand.result !== null) return { isWon: hand.result.ranking[0] === this.side, line: null };
    if (this.positionsLeft-- <= 0) return null;
    const { players, options } = hand.rules;
    for (let position = 0; position < players; position++) {
      const seat = seatInTrick(hand, position);
      if (hasUncalledWin(hand, seat)) return this.after(hand, seat, PLAIN_ACTIONS.aus);
    }
    for (let position = passed; position < players; position++) {
      const seat = seatInTrick(hand, position);
      if (refuseMeldDiss(hand, seat) === null) return this.after(hand, seat, PLAIN_ACTIONS.meldDiss);
      if (pairedKoenige(heldBy(hand, seat).once) === NO_CARDS) continue;
      const melds = legalActions(hand, seat).filter(({ verb }) => verb === 'meld');
      if (melds.length === 0) continue;
      // A meld can do harm only where it binds the next card.
      if (!options.playFromPair) return this.after(hand, seat, melds[0]!);
      return this.bestOf(hand, seat, [...melds, null], position);
    }
    const seat = turnOf(hand)!;
    return this.bestOf(hand, seat, this.movesOnTurn(hand, seat), 0);
  }

  /** A null choice means that the seat at `position` does not meld. */
  private bestOf(hand: Hand, seat: number, choices: (Action | null)[], position: number): Outcome | null {
    const isOurs = sideAt(hand, seat) === this.side;
    let first: Outcome | null = null;
    for (const choice of choices) {
      const outcome = choice ? this.after(hand, seat, choice) : this.from(hand, position + 1);
      if (outcome === null || outcome.isWon === isOurs) return outcome;
      if (!isOurs && this.opponents === 'usual') return outcome;
      first ??= outcome;
    }
    return first;
  }

  private after(hand: Hand, seat: number, action: Action): Outcome | null {
    const next = cloneHand(hand);
    stepHand(next, seat, action);
    const outcome = this.from(next, 0);
    return outcome && { isWon: outcome.isWon, line: { seat, action, rest: outcome.line } };
  }

  /** Returns the seat's moves, the most promising first. */
  private movesOnTurn(hand: Hand, seat: number): Action[] {
    const scorer = this.scorer.lookAt(hand, seat, this.beliefs);
    return legalActions(hand, seat)
      .filter(({ verb }) => verb !== 'meld' && verb !== 'aus' && verb !== 'challenge')
      .map((action) => ({
        action,
        rank: 'card' in action.move ? scorer.scoreOf(action) : action.verb === 'rob' ? Infinity : -Infinity,
      }))
      .sort((a, b) => b.rank - a.rank)
      .map(({ action }) => action);
  }
}
