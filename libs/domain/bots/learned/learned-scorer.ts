import {
  ACES,
  type CardId,
  cardsBeating,
  cardsOfSuit,
  countIn,
  type Hand,
  has,
  higherInSuit,
  only,
  PAIR_CARDS,
  pairOf,
  pointsOfId,
  rankIdOf,
  RANKS,
  sevenOf,
  suitIdOf,
  UNSEEN,
} from '@gaigel/rules';
import { CardScorer } from '../club/card-scorer';
import { weightsFor } from '../club/weights';
import { type Beliefs, STRONG_IN_TRUMPS } from '../common/beliefs';
import { HIGH_CARDS, InputLayout, type Network, SparseVector } from './network';

/** How many points of the club bot's score one unit of the network's output stands for. */
export const POINTS_PER_UNIT = 5;

const KINDS = 2 * RANKS.length;
const MAX_BEHIND = 5;
const NEED_KNOTS = 8;
const DRAW_KNOTS = 8;
const SPARE_KNOTS = 7;
const MAX_TRUMPS = 3;

const layout = new InputLayout();
const TURN = {
  behind: layout.next(2 * (MAX_BEHIND + 1)),
  best: layout.next(KINDS),
  blind: layout.next(2),
  trickPoints: layout.next(),
  weNeed: layout.next(NEED_KNOTS),
  theyNeed: layout.next(NEED_KNOTS),
  weLackTrick: layout.next(),
  theyLackTrick: layout.next(),
  drawsLeft: layout.next(DRAW_KNOTS),
  held: layout.next(KINDS),
  trumpCount: layout.next(MAX_TRUMPS + 1),
  unseenHighTrumps: layout.next(),
  unseenLowTrumps: layout.next(),
  partnerIsStrong: layout.next(),
  partnerHasTrumpAce: layout.next(),
  faceUpPoints: layout.next(),
  holdsPair: layout.next(),
};
const CARD = {
  /** One set of inputs each for a card that is discarded, that takes the trick, and that leads. */
  kind: layout.next(3 * KINDS),
  opinion: layout.next(),
  chance: layout.next(),
  sure: layout.next(2),
  othersOfSuit: layout.next(),
  unseenHigher: layout.next(),
  unseenOfSuit: layout.next(),
  twin: layout.next(),
  inPair: layout.next(),
  unseenMates: layout.next(),
  robs: layout.next(),
  partnerBeats: layout.next(),
  ourSpare: layout.next(SPARE_KNOTS),
  theirSpare: layout.next(SPARE_KNOTS),
};

export const SCORER_INPUTS = layout.size;

/** The club bot's score for a card, corrected by a network that sees only what the club bot sees. */
export class LearnedScorer extends CardScorer {
  readonly ofTurn = new SparseVector();
  readonly ofCard = new SparseVector();

  constructor(
    players: number,
    readonly network: Network,
  ) {
    super(weightsFor(players));
  }

  override lookAt(hand: Hand, seat: number, beliefs: readonly Beliefs[]): this {
    super.lookAt(hand, seat, beliefs);
    this.describeTurn(hand.rules.players);
    this.network.assume(this.ofTurn);
    return this;
  }

  override scoreOfCard(card: CardId): number {
    const opinion = super.scoreOfCard(card);
    this.describeCard(card, opinion);
    return opinion + POINTS_PER_UNIT * this.network.outputFor(this.ofCard);
  }

  private describeTurn(players: number): void {
    const { at, ofTurn: inputs } = this;
    inputs.length = 0;
    inputs.add(TURN.behind + 2 * (at.partnersBehind + at.opponentsBehind) + Number(at.bestIsOurs));
    if (at.best !== UNSEEN) inputs.add(TURN.best + this.kindOf(at.best));
    if (at.blindOpening !== null) inputs.add(TURN.blind + Number(at.blindOpening === 'zweiteAlte'));
    inputs.add(TURN.trickPoints, at.trickPoints / 12);
    inputs.addBetween(TURN.weNeed, NEED_KNOTS, at.weNeed / 14);
    inputs.addBetween(TURN.theyNeed, NEED_KNOTS, at.theyNeed / 14);
    if (!at.weHaveTrick) inputs.add(TURN.weLackTrick);
    if (!at.theyHaveTrick) inputs.add(TURN.theyLackTrick);
    inputs.addBetween(TURN.drawsLeft, DRAW_KNOTS, at.talonSize / players);
    for (let rank = 0; rank < RANKS.length; rank++) {
      inputs.add(TURN.held + rank, countIn(at.held, (ACES << rank) & ~at.trumpCards));
      inputs.add(TURN.held + RANKS.length + rank, countIn(at.held, (ACES << rank) & at.trumpCards));
    }
    inputs.add(TURN.trumpCount + Math.min(MAX_TRUMPS, at.trumpsHeld));
    inputs.add(
      TURN.unseenHighTrumps,
      (8 * countIn(at.unseen, at.trumpCards & HIGH_CARDS)) / (at.unseenCount + 1),
    );
    inputs.add(
      TURN.unseenLowTrumps,
      (6 * countIn(at.unseen, at.trumpCards & ~HIGH_CARDS)) / (at.unseenCount + 1),
    );
    if (at.partnerBeliefs & STRONG_IN_TRUMPS) inputs.add(TURN.partnerIsStrong);
    if (at.partnerBeliefs & ACES & at.trumpCards) inputs.add(TURN.partnerHasTrumpAce);
    if (at.faceUpCard !== UNSEEN) inputs.add(TURN.faceUpPoints, pointsOfId(at.faceUpCard) / 10);
    if (at.freshPairs) inputs.add(TURN.holdsPair, at.freshPairs & at.trumpCards ? 2 : 1);
  }

  private describeCard(card: CardId, opinion: number): void {
    const { at, ofCard: inputs, latestChance: chance } = this;
    const suit = cardsOfSuit(suitIdOf(card));
    const takes = at.best !== UNSEEN && has(cardsBeating(at.best, at.trumps, at.contest), card);
    const points = at.trickPoints + pointsOfId(card);
    inputs.length = 0;
    inputs.add(CARD.kind + KINDS * (at.leads ? 2 : Number(takes)) + this.kindOf(card));
    inputs.add(CARD.opinion, Math.max(-3, opinion / 50));
    inputs.add(CARD.chance, 2 * chance);
    if (chance === 0 || chance === 1) inputs.add(CARD.sure + chance);
    inputs.add(CARD.othersOfSuit, (countIn(at.held, suit) - 1) / 2);
    inputs.add(CARD.unseenHigher, countIn(at.unseen, higherInSuit(card)) / 4);
    inputs.add(CARD.unseenOfSuit, (4 * countIn(at.unseen, suit)) / (at.unseenCount + 1));
    if (has(at.held.twice, card)) inputs.add(CARD.twin);
    else if (has(at.freshPairs, card)) inputs.add(CARD.inPair);
    else if (has(PAIR_CARDS & ~at.melded, card))
      inputs.add(CARD.unseenMates, countIn(at.unseen, pairOf(suitIdOf(card)) & ~only(card)) / 2);
    if (card === sevenOf(at.trumps) && at.faceUpCard !== UNSEEN)
      inputs.add(CARD.robs, pointsOfId(at.faceUpCard) / 10);
    if (at.partnerBeliefs & higherInSuit(card)) inputs.add(CARD.partnerBeats);
    this.describeSpare(CARD.ourSpare, points - at.weNeed);
    this.describeSpare(CARD.theirSpare, points - at.theyNeed);
  }

  /** These inputs are set only if the trick could bring a side to 101 or near it. */
  private describeSpare(first: number, spare: number): void {
    if (spare > -30) this.ofCard.addBetween(first, SPARE_KNOTS, spare >= 0 ? SPARE_KNOTS : (spare + 30) / 6);
  }

  private kindOf(card: CardId): number {
    return rankIdOf(card) + (has(this.at.trumpCards, card) ? RANKS.length : 0);
  }
}
