import {
  type Action,
  type CardId,
  cardsBeating,
  contestOf,
  type Hand,
  has,
  type Opening,
  playsAufDissle,
  pointsOfId,
  rankIdOf,
  SEVENS,
  trumpsAreBanned,
  UNSEEN,
} from '@gaigel/rules';
import type { Beliefs } from '../common/beliefs';
import { worthOfKeeping } from './card-worth';
import { chanceOfBlindTrick, chanceOfTrick } from './trick-chance';
import { TurnFeatures } from './turn-features';
import { type Weights, weightsFor } from './weights';

/** The cost of a card that loses the whole hand. It outweighs every other term. */
export const DECISIVE_SCORE = 1000;

export function scorerFor(hand: Hand, seat: number, beliefs: readonly Beliefs[]): CardScorer {
  return new CardScorer(weightsFor(hand.rules.players)).lookAt(hand, seat, beliefs);
}

/**
 * The club bot's heuristic. A card's score is what the trick is likely to bring, less the worth of keeping
 * the card.
 */
export class CardScorer {
  protected readonly at = new TurnFeatures();
  /** The probability that the seat's side takes the trick with the card that was scored last. */
  protected latestChance = 0.5;
  private trumpsAreBanned = false;
  private mustDuck = false;
  private twinWinsHand = false;

  constructor(private readonly weights: Weights) {}

  /** Prepares to score the cards of `seat`, which must be on turn. */
  lookAt(hand: Hand, seat: number, beliefs: readonly Beliefs[]): this {
    this.at.fill(hand, seat, beliefs);
    this.trumpsAreBanned = trumpsAreBanned(hand);
    this.mustDuck = playsAufDissle(hand, seat);
    this.twinWinsHand = hand.rules.options.zweiteAlteWinsHand;
    return this;
  }

  /** Overrides the number of cards held, for modelling another seat of which only the shown cards are known. */
  withHandSize(handSize: number): this {
    this.at.handSize = handSize;
    return this;
  }

  /** Scores an action that plays a card, with or without an opening. */
  scoreOf({ verb, target }: Action): number {
    return verb === 'play' ? this.scoreOfCard(target) : this.scoreOfOpening(verb as Opening, target);
  }

  scoreOfCard(card: CardId): number {
    const { at, weights: w } = this;
    if (this.trumpsAreBanned && has(at.trumpCards, card))
      return -DECISIVE_SCORE - worthOfKeeping(at, w, card);
    if (at.blindOpening !== null) return this.scoreAt(chanceOfBlindTrick(at, w, card), card);

    const takes =
      at.cardCounts && (at.best === UNSEEN || has(cardsBeating(at.best, at.trumps, at.contest), card));
    if (this.mustDuck)
      return (takes ? -DECISIVE_SCORE : 0) + (has(SEVENS, card) ? -w.twenty : pointsOfId(card));
    if (!takes && at.best === UNSEEN) return this.scoreAt(0, card);
    const chance = chanceOfTrick(
      at,
      w,
      takes ? card : at.best,
      takes || at.bestIsOurs,
      at.trickPoints + pointsOfId(card),
    );
    const score = this.scoreAt(chance, card);
    if (!takes) return score;
    return score + chance * (at.talonSize > 0 ? w.nextLead : w.nextLeadUnderDuty) + this.takingBonus(card);
  }

  /** A tuned correction for a card that leads the trick or beats the others. */
  private takingBonus(card: CardId): number {
    const { at, weights: w } = this;
    const isTrump = has(at.trumpCards, card);
    if (at.talonSize === 0) return at.leads && isTrump ? w.trumpLeadUnderDuty : 0;
    if (!isTrump) return at.leads ? w.plainLead[rankIdOf(card)]! : 0;
    if (at.leads) return w.trumpLead + w.trumpLeadPerTrump * (at.trumpsHeld - 2);
    return at.opponentsBehind > 0 ? w.trumpingBeforeOpponent : w.trumpingLast;
  }

  private scoreOfOpening(opening: Opening, card: CardId): number {
    const { at, weights: w } = this;
    at.contest = contestOf(true, opening);
    const chance = chanceOfTrick(at, w, card, true, pointsOfId(card));
    const score = this.scoreAt(chance, card);
    if (opening === 'zweiteAlte')
      return score + w.zweiteAlte - (this.twinWinsHand ? (1 - chance) * DECISIVE_SCORE : 0);
    return opening === 'hoeherHat' ? score + w.hoeherHat : score;
  }

  private scoreAt(chance: number, card: CardId): number {
    const { at, weights: w } = this;
    this.latestChance = chance;
    const points = at.trickPoints + pointsOfId(card);
    const behind = at.partnersBehind + at.opponentsBehind;
    const ifWon = points + at.partnersBehind * w.partnerAdds + at.opponentsBehind * w.opponentYields;
    const ifLost = points + at.opponentsBehind * w.opponentAdds + at.partnersBehind * w.partnerYields;

    let gain =
      ifWon * (1 + w.pointsWonLate * (1 - at.future)) +
      w.winningTheHand * reaches(ifWon - at.weNeed, behind * w.doubtPerCard);
    gain += w.nearingTheWin * reaches(ifWon - at.weNeed + w.near, w.near);
    if (!at.weHaveTrick) gain += at.freshPairs & ~(1 << card) ? w.firstTrickWithPair : w.firstTrick;
    let loss =
      ifLost * (w.pointsLost + w.pointsLostLate * (1 - at.future)) +
      w.losingTheHand * reaches(ifLost - at.theyNeed, behind * w.doubtPerCard);
    loss += w.nearingTheLoss * reaches(ifLost - at.theyNeed + w.near, w.near);
    if (!at.theyHaveTrick) loss += w.theirFirstTrick;
    return chance * gain - (1 - chance) * loss - worthOfKeeping(at, w, card);
  }
}

/** The probability that a side reaches 101, given its expected surplus of points and the uncertainty of that. */
function reaches(spare: number, doubt: number): number {
  if (spare >= doubt) return 1;
  return spare <= -doubt ? 0 : (spare + doubt) / (2 * doubt);
}
