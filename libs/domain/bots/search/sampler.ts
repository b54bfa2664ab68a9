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
import type { BotView, Memory } from '../common/bot-view';
import { type Chance, swap } from '../common/rng';
import { type Clues, gatherClues, type Reading } from './evidence';

/** Swaps that are tried before the first sample, and between two samples. */
const WARM_UP_SWAPS = 1000;
const SWAPS_PER_SAMPLE = 16;
/** While looking for a first possible guess: how often a swap that makes it worse is kept, and when to give up. */
const DETOURS = 0.002;
const MAX_REPAIRS = 2_000_000;

/**
 * Deals hands that fit all that a seat knows. It keeps one guess at the order of the unseen cards and walks on
 * from it by swapping two (Metropolis), so a guess comes up as often as the others' play makes it likely.
 */
export class Sampler {
  private readonly clues: Clues;
  private readonly unseen: CardId[];
  /** By seat. */
  private readonly likelihoods: number[];

  /** The view needs its `memory`, and the hand must be running. */
  constructor(
    view: BotView,
    private readonly chance: Chance,
    reading: Reading = 'quick',
  ) {
    this.clues = gatherClues(view, reading);
    if (this.clues.knowledge.hand.result !== null)
      throw new Error('The hand is over: there is nothing to sample.');
    this.unseen = chance.shuffle(unseenCards(view.memory!));
    this.repair();
    this.likelihoods = this.clues.trails.map((_, seat) => this.likelihoodAt(seat));
    this.walk(WARM_UP_SWAPS);
  }

  /** A whole hand of the engine, which is the caller's to change. */
  next(): Hand {
    this.walk(SWAPS_PER_SAMPLE);
    const { knowledge, trails, owners } = this.clues;
    const { unseen } = this;
    const hand = cloneHand(knowledge.hand);
    for (let position = 0; hand.faceDown && position < trickSize(hand); position++) {
      const seat = seatInTrick(hand, position);
      if (seat !== knowledge.seat) turnOver(hand, position, seat, unseen[trails[seat]!.faceDownPlace!]!);
    }
    trails.forEach((trail, seat) => {
      if (seat === knowledge.seat) return;
      trail.faultsIn(unseen);
      heldBy(hand, seat).once = trail.held.once;
      heldBy(hand, seat).twice = trail.held.twice;
    });
    this.chance.shuffle(unseen, owners.length);
    for (let place = owners.length; place < unseen.length; place++) {
      hand.talon[1 + place - owners.length] = unseen[place]!;
    }
    return hand;
  }

  /** Swaps cards until the guess is possible. */
  private repair(): void {
    const { chance, unseen } = this;
    const { owners, trails, knowledge } = this.clues;
    const faults = trails.map((trail, seat) => (seat === knowledge.seat ? 0 : trail.faultsIn(unseen)));
    for (let tries = 0; faults.some((count) => count > 0); tries++) {
      if (tries === MAX_REPAIRS) throw new Error('No deal fits what this seat remembers.');
      const here = chance.below(owners.length);
      const there = chance.below(unseen.length);
      const first = owners[here]!;
      const second = there < owners.length ? owners[there]! : first;
      swap(unseen, here, there);
      const firstFaults = trails[first]!.faultsIn(unseen);
      const secondFaults = second === first ? firstFaults : trails[second]!.faultsIn(unseen);
      if (firstFaults + secondFaults <= faults[first]! + faults[second]! || chance.is(DETOURS)) {
        faults[first] = firstFaults;
        faults[second] = secondFaults;
      } else {
        swap(unseen, here, there);
      }
    }
  }

  private walk(swaps: number): void {
    const { chance, unseen, likelihoods } = this;
    const { owners, trails } = this.clues;
    for (let tried = 0; tried < swaps; tried++) {
      const here = chance.below(owners.length);
      const there = chance.below(unseen.length);
      if (unseen[here] === unseen[there]) continue;
      const first = owners[here]!;
      const second = there < owners.length ? owners[there]! : first;
      swap(unseen, here, there);
      if (
        trails[first]!.faultsIn(unseen) === 0 &&
        (second === first || trails[second]!.faultsIn(unseen) === 0)
      ) {
        const ofFirst = this.likelihoodAt(first);
        const ofSecond = second === first ? ofFirst : this.likelihoodAt(second);
        const odds =
          (ofFirst / likelihoods[first]!) * (second === first ? 1 : ofSecond / likelihoods[second]!);
        if (odds >= 1 || chance.is(odds)) {
          likelihoods[first] = ofFirst;
          likelihoods[second] = ofSecond;
          continue;
        }
      }
      swap(unseen, here, there);
    }
  }

  private likelihoodAt(seat: number): number {
    return this.clues.trails[seat]!.likelihoodOf(this.unseen);
  }
}

/** The pack without the turned trump and the cards that the seat was dealt or drew. */
function unseenCards(memory: Memory[]): CardId[] {
  const unseen = PACK.map(idOf);
  for (const event of memory) {
    let seen: (Card | null)[] = [];
    if (event.type === 'CardsDealt') seen = [event.trumpCard, ...event.hands.flat()];
    if (event.type === 'CardsDrawn') seen = event.draws.map(({ card, faceUp }) => (faceUp ? null : card));
    for (const card of seen) if (card) unseen.splice(unseen.indexOf(idOf(card)), 1);
  }
  return unseen;
}
