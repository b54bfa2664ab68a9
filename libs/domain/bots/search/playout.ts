import {
  type Action,
  CARD_ACTIONS,
  firstOf,
  type Hand,
  hasUncalledWin,
  heldBy,
  legalActions,
  NO_CARDS,
  openingIsDue,
  pairedKoenige,
  PLAIN_ACTIONS,
  playableCards,
  refuseMeld,
  refuseMeldDiss,
  refuseRob,
  seatInTrick,
  sideAt,
  stepHand,
  SUIT_ACTIONS,
  suitIdOf,
  trickSize,
  withoutFirst,
} from '@gaigel/rules';
import { CardScorer } from '../club/card-scorer';
import { weightsFor } from '../club/weights';
import { highest } from '../common/basic-moves';
import { type Beliefs, NO_BELIEFS, worthSignalling } from '../common/beliefs';

/** Plays hands to their end as club bots would, each seat using only what it knows. */
export class Playout {
  private readonly beliefs: Beliefs[];

  /** With `winken`, partners know what they would have signalled. `scorers` are indexed by side. */
  constructor(
    players: number,
    private readonly winken: boolean,
    private readonly scorers: CardScorer[] = new Array<CardScorer>(players).fill(
      new CardScorer(weightsFor(players)),
    ),
  ) {
    this.beliefs = new Array<Beliefs>(players).fill(NO_BELIEFS);
  }

  /** Plays the hand to its end, in place. */
  finish(hand: Hand): Hand {
    meldAndCall(hand);
    while (hand.result === null) this.move(hand);
    return hand;
  }

  /** Works like `finish`, but stops when the current trick is complete. */
  finishTrick(hand: Hand): Hand {
    if (trickSize(hand) === 0) meldAndCall(hand);
    while (hand.result === null && trickSize(hand) > 0) this.move(hand);
    return hand;
  }

  /** The seat on turn robs if it may, and otherwise plays a card. */
  move(hand: Hand): void {
    const seat = seatInTrick(hand, trickSize(hand));
    const robs = refuseRob(hand, seat) === null;
    stepHand(hand, seat, robs ? PLAIN_ACTIONS.rob : this.cardOf(hand, seat));
    if (robs || trickSize(hand) === 0) meldAndCall(hand);
  }

  private cardOf(hand: Hand, seat: number): Action {
    if (openingIsDue(hand)) {
      const scorer = this.scorerAt(hand, seat);
      const openings = legalActions(hand, seat).filter(({ playsCard }) => playsCard);
      return highest(openings, (opening) => scorer.scoreOf(opening))!;
    }
    const cards = playableCards(hand, seat);
    let best = firstOf(cards);
    if (withoutFirst(cards) !== NO_CARDS) {
      const scorer = this.scorerAt(hand, seat);
      let bestScore = -Infinity;
      for (let rest = cards; rest !== NO_CARDS; rest = withoutFirst(rest)) {
        const score = scorer.scoreOfCard(firstOf(rest));
        if (score <= bestScore) continue;
        bestScore = score;
        best = firstOf(rest);
      }
    }
    return CARD_ACTIONS.play[best]!;
  }

  /** Returns the scorer for the seat on turn, prepared with what that seat knows. */
  scorerAt(hand: Hand, seat: number): CardScorer {
    const side = sideAt(hand, seat);
    for (let position = trickSize(hand) + 1; position < hand.rules.players; position++) {
      const other = seatInTrick(hand, position);
      const { held, melded } = hand.seats[other]!;
      const signals = this.winken && sideAt(hand, other) === side;
      this.beliefs[other] = melded.once | (signals ? worthSignalling(hand, held) : NO_BELIEFS);
    }
    return this.scorers[side]!.lookAt(hand, seat, this.beliefs);
  }
}

/** Lets every seat meld what it can and call a true Aus, starting with the leader. */
export function meldAndCall(hand: Hand): void {
  for (let position = 0; position < hand.rules.players && isRunning(hand); position++) {
    const seat = seatInTrick(hand, position);
    for (let rest = pairedKoenige(heldBy(hand, seat).once); rest !== NO_CARDS; rest = withoutFirst(rest)) {
      const suit = suitIdOf(firstOf(rest));
      while (isRunning(hand) && refuseMeld(hand, seat, suit) === null) {
        stepHand(hand, seat, SUIT_ACTIONS.meld[suit]!);
      }
    }
    if (isRunning(hand) && refuseMeldDiss(hand, seat) === null) stepHand(hand, seat, PLAIN_ACTIONS.meldDiss);
    if (isRunning(hand) && hasUncalledWin(hand, seat)) stepHand(hand, seat, PLAIN_ACTIONS.aus);
  }
}

function isRunning(hand: Hand): boolean {
  return hand.result === null;
}
