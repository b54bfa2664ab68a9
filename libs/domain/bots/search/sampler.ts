import {
  type Card,
  type CardId,
  cloneHand,
  type Hand,
  heldBy,
  idOf,
  PACK,
  seatInTrick,
  trickSize,
  turnOver,
} from '@gaigel/rules';
import type { BotView, Observation } from '../common/bot-view';
import { type Rng, swap } from '../common/rng';
import { type Evidence, gatherEvidence, type Reading } from './evidence';

/** How many swaps are tried before the first sample, and between two samples. */
const WARM_UP_SWAPS = 1000;
const SWAPS_PER_SAMPLE = 16;
/**
 * The search for a first possible guess keeps a swap that makes it worse with this probability, and gives up
 * after `MAX_REPAIRS` tries.
 */
const UPHILL_CHANCE = 0.002;
const MAX_REPAIRS = 2_000_000;

/**
 * Samples hands that fit all that a seat knows, by the Metropolis algorithm. It keeps one guess at the order
 * of the unseen cards and changes it by swapping two, so that each guess comes up as often as the others'
 * play makes it likely.
 */
export class Sampler {
  private readonly evidence: Evidence;
  private readonly unseen: CardId[];
  /** The likelihood of each seat's play under the current guess. */
  private readonly likelihoods: number[];

  /** The view needs its `memory`, and the hand must be running. */
  constructor(
    view: BotView,
    private readonly rng: Rng,
    reading: Reading = 'quick',
  ) {
    this.evidence = gatherEvidence(view, reading);
    if (this.evidence.knowledge.hand.result !== null)
      throw new Error('The hand is over: there is nothing to sample.');
    this.unseen = rng.shuffle(unseenCards(view.memory!));
    this.repair();
    this.likelihoods = this.evidence.trackers.map((_, seat) => this.likelihoodAt(seat));
    this.walk(WARM_UP_SWAPS);
  }

  /** Returns a hand with every card filled in, which the caller may change. */
  next(): Hand {
    this.walk(SWAPS_PER_SAMPLE);
    const { knowledge, trackers, owners } = this.evidence;
    const { unseen } = this;
    const hand = cloneHand(knowledge.hand);
    for (let position = 0; hand.faceDown && position < trickSize(hand); position++) {
      const seat = seatInTrick(hand, position);
      if (seat !== knowledge.seat) turnOver(hand, position, seat, unseen[trackers[seat]!.faceDownPlace!]!);
    }
    trackers.forEach((tracker, seat) => {
      if (seat === knowledge.seat) return;
      tracker.faultsIn(unseen);
      heldBy(hand, seat).once = tracker.held.once;
      heldBy(hand, seat).twice = tracker.held.twice;
    });
    this.rng.shuffle(unseen, owners.length);
    for (let place = owners.length; place < unseen.length; place++) {
      hand.talon[1 + place - owners.length] = unseen[place]!;
    }
    return hand;
  }

  /** Swaps cards until the guess is possible. */
  private repair(): void {
    const { rng, unseen } = this;
    const { owners, trackers, knowledge } = this.evidence;
    const faults = trackers.map((tracker, seat) => (seat === knowledge.seat ? 0 : tracker.faultsIn(unseen)));
    for (let tries = 0; faults.some((count) => count > 0); tries++) {
      if (tries === MAX_REPAIRS) throw new Error('No deal fits what this seat remembers.');
      const here = rng.below(owners.length);
      const there = rng.below(unseen.length);
      const first = owners[here]!;
      const second = there < owners.length ? owners[there]! : first;
      swap(unseen, here, there);
      const firstFaults = trackers[first]!.faultsIn(unseen);
      const secondFaults = second === first ? firstFaults : trackers[second]!.faultsIn(unseen);
      if (firstFaults + secondFaults <= faults[first]! + faults[second]! || rng.is(UPHILL_CHANCE)) {
        faults[first] = firstFaults;
        faults[second] = secondFaults;
      } else {
        swap(unseen, here, there);
      }
    }
  }

  private walk(swaps: number): void {
    const { rng, unseen, likelihoods } = this;
    const { owners, trackers } = this.evidence;
    for (let tried = 0; tried < swaps; tried++) {
      const here = rng.below(owners.length);
      const there = rng.below(unseen.length);
      if (unseen[here] === unseen[there]) continue;
      const first = owners[here]!;
      const second = there < owners.length ? owners[there]! : first;
      swap(unseen, here, there);
      if (
        trackers[first]!.faultsIn(unseen) === 0 &&
        (second === first || trackers[second]!.faultsIn(unseen) === 0)
      ) {
        const ofFirst = this.likelihoodAt(first);
        const ofSecond = second === first ? ofFirst : this.likelihoodAt(second);
        const odds =
          (ofFirst / likelihoods[first]!) * (second === first ? 1 : ofSecond / likelihoods[second]!);
        if (odds >= 1 || rng.is(odds)) {
          likelihoods[first] = ofFirst;
          likelihoods[second] = ofSecond;
          continue;
        }
      }
      swap(unseen, here, there);
    }
  }

  private likelihoodAt(seat: number): number {
    return this.evidence.trackers[seat]!.likelihoodOf(this.unseen);
  }
}

/** Returns the pack without the turned trump and the cards that the seat was dealt or drew. */
function unseenCards(memory: Observation[]): CardId[] {
  const unseen = PACK.map(idOf);
  for (const event of memory) {
    let seen: (Card | null)[] = [];
    if (event.type === 'CardsDealt') seen = [event.trumpCard, ...event.hands.flat()];
    if (event.type === 'CardsDrawn') seen = event.draws.map(({ card, faceUp }) => (faceUp ? null : card));
    for (const card of seen) if (card) unseen.splice(unseen.indexOf(idOf(card)), 1);
  }
  return unseen;
}
