// The expert's two networks teach each other. docs/contributors/bots.md has the method.
import { meldAndCall, Playout, type Rng } from '@gaigel/bots';
import {
  type Action,
  cloneHand,
  type Hand,
  legalActions,
  numbersBelow,
  playCard,
  refuseRob,
  sideAt,
  sideCount,
  talonLasts,
  turnOf,
} from '@gaigel/rules';
import { CardScorer } from '../../../libs/domain/bots/club/card-scorer';
import { weightsFor } from '../../../libs/domain/bots/club/weights';
import { sumOf } from '../../../libs/domain/bots/common/statistics';
import { LearnedScorer, POINTS_PER_UNIT } from '../../../libs/domain/bots/learned/learned-scorer';
import type { Networks } from '../../../libs/domain/bots/learned/stored-network';
import { ValueNetwork } from '../../../libs/domain/bots/learned/value-network';
import { Descent } from './descent';

/** The learners play this side. */
export const SIDE = 0;
/** This is the share of an estimate's target that comes from beyond the next estimate: the λ of TD(λ). */
const FORESIGHT = 0.4;
/** A card that is so many percentage points behind the best gets 2.7 times less attention. */
const SPREAD = 2.5;
/** A card that deserves less attention than this is tried only now and then, and at least this often. */
const FULL_ATTENTION = 0.4;
const LEAST_ATTENTION = 0.03;
/** A hand that is played out gives a much noisier lesson than the value network does. */
const WEIGHT_OF_ENDGAMES = 0.3;
const SHARE_WITH_SIGNALS = 0.85;
const SHARE_OF_SELF_PLAY = 0.1;
/** At this share of the decisions, the value network studies the gaps between the cards. */
const SHARE_FOR_GAPS = 0.35;
const WEIGHT_OF_GAPS = 4;
const WEIGHT_OF_LEVEL = 0.1;
/** A card that scores this much less than the best forfeits the hand. */
const FORFEIT = 90;

interface Trial {
  action: Action;
  score: number;
  weight: number;
  /** The hand after the trick. */
  next: Hand;
  /** The chance of winning, in percent. */
  worth: number;
}

export class Learner {
  readonly scorer: LearnedScorer;
  private readonly valueNetwork: ValueNetwork;
  private readonly ofScorer: Descent;
  private readonly ofValueNetwork: Descent;
  /** By whether the opponents are learners too, and then by whether partners signal. */
  private readonly playouts: Playout[][];

  constructor(
    players: number,
    networks: Networks,
    private readonly rng: Rng,
  ) {
    this.scorer = new LearnedScorer(players, networks.scorer);
    this.valueNetwork = new ValueNetwork(networks.valueNetwork);
    this.ofScorer = new Descent(networks.scorer);
    this.ofValueNetwork = new Descent(networks.valueNetwork);
    this.playouts = [new CardScorer(weightsFor(players)), this.scorer].map((opponent) => {
      const scorers = numbersBelow(sideCount(players)).map((side) =>
        side === SIDE ? this.scorer : opponent,
      );
      return [false, true].map((winken) => new Playout(players, winken, scorers));
    });
  }

  /** Plays a fresh hand to its end, and collects what it teaches. */
  study(hand: Hand) {
    const { rng } = this;
    const playout = this.playouts[Number(rng.is(SHARE_OF_SELF_PLAY))]![Number(rng.is(SHARE_WITH_SIGNALS))]!;
    const beforeDraws: Hand[] = [];
    for (let seat = turnOf(hand); seat !== null; seat = turnOf(hand)) {
      if (refuseRob(hand, seat) === null) {
        playout.move(hand);
        continue;
      }
      const card =
        sideAt(hand, seat) === SIDE ? this.studyCards(hand, seat, playout) : playout.cardOf(hand, seat);
      if (!playCard(hand, seat, card)) continue;
      meldAndCall(hand);
      if (isEstimated(hand)) beforeDraws.push(cloneHand(hand));
      playout.draw(hand);
    }
    this.studyLine(beforeDraws, hand);
  }

  /** Moves the weights by all that has been collected. */
  learn(rate: number) {
    this.ofScorer.step(rate);
    this.ofValueNetwork.step(rate);
  }

  /** Tries the plausible cards, moves their scores toward the gaps that show, and returns the favourite. */
  private studyCards(hand: Hand, seat: number, playout: Playout): Action {
    const { scorer, rng } = this;
    const cards = legalActions(hand, seat).filter(({ playsCard }) => playsCard);
    if (cards.length === 1) return cards[0]!;
    playout.scorerAt(hand, seat);
    const scores = cards.map((card) => scorer.scoreOf(card));
    const best = Math.max(...scores);
    const favourite = cards[scores.indexOf(best)]!;
    const plausible: Pick<Trial, 'action' | 'score' | 'weight'>[] = [];
    cards.forEach((action, at) => {
      const score = scores[at]!;
      const attention = Math.max(LEAST_ATTENTION, Math.exp((score - best) / SPREAD));
      if (score < best - FORFEIT || !rng.is(attention / FULL_ATTENTION)) return;
      plausible.push({ action, score, weight: Math.max(attention, FULL_ATTENTION) });
    });
    if (plausible.length === 1) return favourite;
    const trials = plausible.map(({ action, score, weight }): Trial => {
      const next = playout.finishTrick(cloneHand(hand), action);
      return { action, score, weight, next, worth: 100 * this.chanceIn(next, playout) };
    });

    const meanError =
      sumOf(trials.map(({ weight, worth, score }) => weight * (worth - score))) /
      sumOf(trials.map(({ weight }) => weight));
    if (talonLasts(hand) && rng.is(SHARE_FOR_GAPS)) this.studyGaps(trials, playout);

    playout.scorerAt(hand, seat);
    const scale = (talonLasts(hand) ? 1 : WEIGHT_OF_ENDGAMES) / POINTS_PER_UNIT;
    for (const { action, score, weight, worth } of trials) {
      scorer.scoreOf(action);
      this.ofScorer.push(scale * weight * (worth - score - meanError));
    }
    this.ofScorer.pushCommon();
    return favourite;
  }

  /**
   * Plays on after each card on the same talon. The luck then cancels in the gaps between the lines, so the value
   * network can trust those much more than their level.
   */
  private studyGaps(trials: Trial[], playout: Playout) {
    const errors = trials.map(({ next, worth }) => {
      if (!isEstimated(next)) return 0;
      return this.chanceIn(playout.finishTrick(playout.draw(cloneHand(next))), playout) - worth / 100;
    });
    const mean = sumOf(errors) / errors.length;
    trials.forEach(({ next }, at) => {
      if (!isEstimated(next)) return;
      this.valueNetwork.chanceOfWin(next, SIDE);
      this.ofValueNetwork.push(WEIGHT_OF_GAPS * (errors[at]! - mean) + WEIGHT_OF_LEVEL * mean);
    });
  }

  private chanceIn(hand: Hand, playout: Playout) {
    return isEstimated(hand) ? this.valueNetwork.chanceOfWin(hand, SIDE) : wonBy(playout.finish(hand));
  }

  private studyLine(beforeDraws: Hand[], end: Hand) {
    let target = wonBy(end);
    for (const hand of beforeDraws.reverse()) {
      const estimate = this.valueNetwork.chanceOfWin(hand, SIDE);
      this.ofValueNetwork.push(target - estimate);
      target = FORESIGHT * target + (1 - FORESIGHT) * estimate;
    }
  }
}

export function wonBy({ result }: Hand) {
  return Number(result!.ranking[0] === SIDE);
}

function isEstimated(hand: Hand) {
  return hand.result === null && talonLasts(hand);
}
