import {
  type Action,
  CARD_ACTIONS,
  type CardSet,
  drawAfterTrick,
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
  playCard,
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
import { type Beliefs, NO_BELIEFS, SIGNALS_ALL, worthSignalling } from '../common/beliefs';
import { swap } from '../common/rng';

/** Plays hands to their end by a scorer for each side, `club`'s by default. Each seat uses only what it knows. */
export class Playout {
  /** The cards that each seat has shown other than in a meld, such as a robbed one. */
  shown: readonly CardSet[];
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
    this.shown = [...this.beliefs];
  }

  /** Plays the hand to its end, in place. */
  finish(hand: Hand): Hand {
    meldAndCall(hand);
    while (hand.result === null) this.move(hand);
    return hand;
  }

  /** Plays the hand to its end with `draw`. Call this after `finishTrick`. */
  finishSample(hand: Hand): Hand {
    while (hand.result === null) this.finishTrick(this.draw(hand));
    return hand;
  }

  /** Completes the trick, with `first` as the next card if it is given. It stops before the draw. */
  finishTrick(hand: Hand, first: Action | null = null): Hand {
    for (let card = first; hand.result === null; card = null) {
      const seat = seatInTrick(hand, trickSize(hand));
      if (card === null && refuseRob(hand, seat) === null) this.move(hand);
      else if (playCard(hand, seat, card ?? this.cardOf(hand, seat))) break;
    }
    // A meld may come before the draw as well as after it, unless the draw would forbid it.
    if (hand.rules.options.meldAfterTalon || hand.talon.length !== hand.rules.players) meldAndCall(hand);
    return hand;
  }

  /**
   * Call this after `finishTrick`, on a hand whose talon is shuffled. Each seat draws the same card whoever took
   * the trick, so that two lines of play on one sample have the same luck.
   */
  draw(hand: Hand): Hand {
    const { talon, leader } = hand;
    const lowest = talon.length - hand.rules.players;
    for (let turns = 0; lowest > 0 && turns < leader; turns++)
      for (let place = talon.length - 1; place > lowest; place--) swap(talon, place, place - 1);
    drawAfterTrick(hand);
    meldAndCall(hand);
    return hand;
  }

  /** The seat on turn robs if it may, and otherwise plays a card. */
  move(hand: Hand): void {
    const seat = seatInTrick(hand, trickSize(hand));
    const robs = refuseRob(hand, seat) === null;
    stepHand(hand, seat, robs ? PLAIN_ACTIONS.rob : this.cardOf(hand, seat));
    if (robs || trickSize(hand) === 0) meldAndCall(hand);
  }

  cardOf(hand: Hand, seat: number): Action {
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
    for (let other = 0; other < hand.rules.players; other++) {
      const { held, melded } = hand.seats[other]!;
      const signals = this.winken && other !== seat && sideAt(hand, other) === side;
      const known = melded.once | (this.shown[other]! & held.once);
      this.beliefs[other] = known | (signals ? SIGNALS_ALL | worthSignalling(hand, held) : NO_BELIEFS);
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
