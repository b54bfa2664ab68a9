import {
  ACES,
  type Action,
  type CardId,
  cardsBeating,
  cardsOfSuit,
  countIn,
  firstOf,
  type Hand,
  has,
  higherInSuit,
  NO_CARDS,
  only,
  type Opening,
  OPENINGS,
  PAIR_CARDS,
  pairOf,
  pointsOfId,
  rankIdOf,
  RANKS,
  sevenOf,
  sideAt,
  sizeOf,
  suitIdOf,
  UNSEEN,
  withoutFirst,
} from '@gaigel/rules';
import { CardScorer, DECISIVE_SCORE } from '../club/card-scorer';
import { weightsFor } from '../club/weights';
import { type Beliefs, HALF_THE_FORTY, NO_BELIEFS, SIGNALS_ALL, STRONG_IN_TRUMPS } from '../common/beliefs';
import {
  addKinds,
  addOptions,
  HIGH_CARDS,
  InputLayout,
  KINDS,
  MAX_DRAWS,
  MIX_INPUTS,
  mixOf,
  OPTION_INPUTS,
} from './inputs';
import type { Network } from './network';

/** How many percentage points of the chance of winning one unit of the network's output stands for. */
export const POINTS_PER_UNIT = 10;

const MAX_BEHIND = 5;
const POINTS_PER_KNOT = 7;
const NEED_KNOTS = 15;
const TRICK_KNOTS = 7;
const SPARE_KNOTS = 9;
/** Each kind of card has this many variants, which `variantOf` tells apart. */
const VARIANTS = 4;

const ofPartners = new InputLayout();
const PARTNERS = {
  signalAll: ofPartners.next(),
  strong: ofPartners.next(),
  trumpAce: ofPartners.next(),
  trumpPairCards: ofPartners.next(),
  plainAces: ofPartners.next(),
  halfTheForty: ofPartners.next(),
};

const layout = new InputLayout();
const TURN = {
  behind: layout.next(2 * (MAX_BEHIND + 1)),
  /** By whether it is ours. */
  best: layout.next(2 * KINDS),
  unseenAboveBest: layout.next(),
  blind: layout.next(2),
  trickPoints: layout.next(TRICK_KNOTS),
  trickTotal: layout.next(),
  weNeed: layout.next(NEED_KNOTS),
  theyNeed: layout.next(NEED_KNOTS),
  weNeedTotal: layout.next(),
  theyNeedTotal: layout.next(),
  weLackTrick: layout.next(),
  theyLackTrick: layout.next(),
  drawsLeft: layout.next(MAX_DRAWS + 1),
  cardsLeft: layout.next(),
  held: layout.next(VARIANTS * KINDS),
  mix: layout.next(MIX_INPUTS),
  unseen: layout.next(KINDS),
  partnersBehind: layout.next(ofPartners.size),
  partners: layout.next(ofPartners.size),
  opponentsShowTrumps: layout.next(),
  faceUp: layout.next(RANKS.length),
  options: layout.next(OPTION_INPUTS),
};
const CARD = {
  /** One set each for a card that is left to the others, is left to a partner, takes the trick, and leads. */
  role: layout.next(4 * KINDS),
  variant: layout.next(VARIANTS * KINDS),
  opening: layout.next(OPENINGS.length),
  opinion: layout.next(),
  chance: layout.next(),
  sure: layout.next(2),
  othersOfSuit: layout.next(3),
  ownHighOfSuit: layout.next(2),
  unseenHigher: layout.next(),
  unseenHighOfSuit: layout.next(2),
  unseenOfSuit: layout.next(),
  twin: layout.next(),
  robs: layout.next(),
  partnerBeats: layout.next(),
  partnerHasAce: layout.next(),
  ourSpare: layout.next(SPARE_KNOTS),
  theirSpare: layout.next(SPARE_KNOTS),
};

export const SCORER_INPUTS = layout.size;

/**
 * Scores a card by a network that sees what the seat knows, and the club bot's opinion. The gap between two scores
 * is that in the chance of winning, in percentage points.
 */
export class LearnedScorer extends CardScorer {
  private partnerBeliefs: Beliefs = NO_BELIEFS;

  constructor(
    players: number,
    readonly network: Network,
  ) {
    super(weightsFor(players));
  }

  /** Scorers of one network share its inputs, so only the one that looked last may score. */
  override lookAt(hand: Hand, seat: number, beliefs: readonly Beliefs[]): this {
    super.lookAt(hand, seat, beliefs);
    const inputs = this.network.commonInputs;
    const { players, options } = hand.rules;
    this.partnerBeliefs = NO_BELIEFS;
    for (let other = 0; other < players; other++) {
      if (other !== seat && sideAt(hand, other) === sideAt(hand, seat))
        this.partnerBeliefs |= beliefs[other]!;
    }
    inputs.length = 0;
    inputs.add(TURN.drawsLeft + hand.talon.length / players);
    addOptions(inputs, TURN.options, options);
    this.describeTrick();
    this.describeScore();
    this.describeCards();
    this.describePartners(TURN.partners, this.partnerBeliefs);
    this.describePartners(TURN.partnersBehind, this.at.partnerBeliefs);
    this.network.assumeCommon();
    return this;
  }

  override scoreOf(action: Action): number {
    if (action.verb === 'play') return this.scoreOfCard(action.target);
    return this.corrected(super.scoreOf(action), action.target, action.verb as Opening);
  }

  override scoreOfCard(card: CardId): number {
    return this.corrected(super.scoreOfCard(card), card, null);
  }

  private corrected(opinion: number, card: CardId, opening: Opening | null): number {
    const { network } = this;
    network.inputs.length = 0;
    if (opening !== null) network.inputs.add(CARD.opening + OPENINGS.indexOf(opening));
    this.describeEffect(card, opinion);
    this.describeSuit(card);
    // Training does not see every rule that forfeits the hand, but the club bot knows them.
    return POINTS_PER_UNIT * network.output() - (opinion < -DECISIVE_SCORE / 2 ? 100 : 0);
  }

  private describeTrick(): void {
    const { at } = this;
    const inputs = this.network.commonInputs;
    inputs.add(TURN.behind + 2 * (at.partnersBehind + at.opponentsBehind) + Number(at.bestIsOurs));
    if (at.best !== UNSEEN) {
      inputs.add(TURN.best + 2 * this.kindOf(at.best) + Number(at.bestIsOurs));
      inputs.add(
        TURN.unseenAboveBest,
        (6 * countIn(at.unseen, higherInSuit(at.best))) / (at.unseenCount + 4),
      );
    }
    if (at.blindOpening !== null) inputs.add(TURN.blind + Number(at.blindOpening === 'zweiteAlte'));
    inputs.addBetween(TURN.trickPoints, TRICK_KNOTS, at.trickPoints / POINTS_PER_KNOT);
    inputs.add(TURN.trickTotal, at.trickPoints / 8);
  }

  private describeScore(): void {
    const { at } = this;
    const inputs = this.network.commonInputs;
    inputs.addBetween(TURN.weNeed, NEED_KNOTS, at.weNeed / POINTS_PER_KNOT);
    inputs.addBetween(TURN.theyNeed, NEED_KNOTS, at.theyNeed / POINTS_PER_KNOT);
    inputs.add(TURN.weNeedTotal, at.weNeed / 25 - 2);
    inputs.add(TURN.theyNeedTotal, at.theyNeed / 25 - 2);
    if (!at.weHaveTrick) inputs.add(TURN.weLackTrick);
    if (!at.theyHaveTrick) inputs.add(TURN.theyLackTrick);
  }

  private describeCards(): void {
    const { at } = this;
    const inputs = this.network.commonInputs;
    for (let rest = at.held.once; rest !== NO_CARDS; rest = withoutFirst(rest)) {
      const card = firstOf(rest);
      inputs.add(TURN.held + this.variantOf(card), has(at.held.twice, card) ? 2 : 1);
    }
    inputs.add(TURN.mix + mixOf(at.held, at.trumpCards));
    addKinds(inputs, TURN.unseen, at.unseen, at.trumpCards, 12 / (at.unseenCount + 8));
    inputs.add(TURN.opponentsShowTrumps, sizeOf(at.opponentBeliefs & at.trumpCards & PAIR_CARDS) / 2);
    if (at.faceUpCard !== UNSEEN) inputs.add(TURN.faceUp + rankIdOf(at.faceUpCard));
    if (at.talonSize === 0) inputs.add(TURN.cardsLeft, at.handSize / 2 - 2);
  }

  private describePartners(first: number, beliefs: Beliefs): void {
    const { trumpCards } = this.at;
    const inputs = this.network.commonInputs;
    if (beliefs & SIGNALS_ALL) inputs.add(first + PARTNERS.signalAll);
    if (beliefs & STRONG_IN_TRUMPS) inputs.add(first + PARTNERS.strong);
    if (beliefs & ACES & trumpCards) inputs.add(first + PARTNERS.trumpAce);
    if (beliefs & HALF_THE_FORTY) inputs.add(first + PARTNERS.halfTheForty);
    inputs.add(first + PARTNERS.trumpPairCards, sizeOf(beliefs & PAIR_CARDS & trumpCards) / 2);
    inputs.add(first + PARTNERS.plainAces, sizeOf(beliefs & ACES & ~trumpCards));
  }

  private describeEffect(card: CardId, opinion: number): void {
    const { at, latestChance: chance } = this;
    const { inputs } = this.network;
    const takes = at.best !== UNSEEN && has(cardsBeating(at.best, at.trumps, at.contest), card);
    const points = at.trickPoints + pointsOfId(card);
    inputs.add(CARD.role + KINDS * (at.leads ? 3 : takes ? 2 : Number(at.bestIsOurs)) + this.kindOf(card));
    inputs.add(CARD.variant + this.variantOf(card));
    inputs.add(CARD.opinion, Math.max(-3, opinion / 50));
    inputs.add(CARD.chance, 2 * chance);
    if (chance === 0 || chance === 1) inputs.add(CARD.sure + chance);
    if (has(at.held.twice, card)) inputs.add(CARD.twin);
    if (card === sevenOf(at.trumps) && at.faceUpCard !== UNSEEN)
      inputs.add(CARD.robs, pointsOfId(at.faceUpCard) / 10);
    if (chance > 0) this.describeSpare(CARD.ourSpare, points - at.weNeed);
    if (chance < 1) this.describeSpare(CARD.theirSpare, points - at.theyNeed);
  }

  /** These inputs are set only if the trick could bring a side to 101 or near it. */
  private describeSpare(first: number, spare: number): void {
    if (spare > -35)
      this.network.inputs.addBetween(first, SPARE_KNOTS, spare >= 0 ? SPARE_KNOTS : (spare + 36) / 5);
  }

  private describeSuit(card: CardId): void {
    const { at } = this;
    const { inputs } = this.network;
    const suit = cardsOfSuit(suitIdOf(card));
    const [ace, ten] = [suit & ACES, suit & HIGH_CARDS & ~ACES];
    const scale = 12 / (at.unseenCount + 8);
    inputs.add(CARD.othersOfSuit + Math.min(2, countIn(at.held, suit) - 1));
    inputs.add(CARD.ownHighOfSuit, countIn(at.held, ace & ~only(card)));
    inputs.add(CARD.ownHighOfSuit + 1, countIn(at.held, ten & ~only(card)));
    inputs.add(CARD.unseenHigher, (scale / 2) * countIn(at.unseen, higherInSuit(card)));
    inputs.add(CARD.unseenHighOfSuit, scale * countIn(at.unseen, ace));
    inputs.add(CARD.unseenHighOfSuit + 1, scale * countIn(at.unseen, ten));
    inputs.add(CARD.unseenOfSuit, (scale / 3) * countIn(at.unseen, suit));
    if (at.partnerBeliefs & higherInSuit(card)) inputs.add(CARD.partnerBeats);
    if (this.partnerBeliefs & ace) inputs.add(CARD.partnerHasAce);
  }

  /** A König or Ober varies by its unseen mates, unless it is in a pair. Other cards vary by the unseen higher ones. */
  private variantOf(card: CardId): number {
    const { at } = this;
    const first = VARIANTS * this.kindOf(card);
    if (!has(PAIR_CARDS, card)) return first + Math.min(VARIANTS - 1, countIn(at.unseen, higherInSuit(card)));
    if (has(at.freshPairs, card)) return first + VARIANTS - 1;
    const isSpent = has(at.melded & ~at.held.twice, card) || at.talonSize === 0;
    return first + (isSpent ? 0 : countIn(at.unseen, pairOf(suitIdOf(card)) & ~only(card)));
  }

  private kindOf(card: CardId): number {
    return rankIdOf(card) + (has(this.at.trumpCards, card) ? RANKS.length : 0);
  }
}
