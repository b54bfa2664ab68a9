import {
  addTo,
  type CardId,
  type CardSet,
  countIn,
  emptyPile,
  has,
  NO_CARDS,
  only,
  type Pile,
  removeFrom,
} from '@gaigel/rules';

/** How likely a seat was to behave as it did if it held these cards. It is never 0, because people do odd things. */
export type Likelihood = (held: Pile) => number;
export type CardLikelihood = (held: Pile, played: CardId) => number;

interface Step {
  kind: 'receives' | 'takes' | 'gives' | 'holds' | 'laysFaceDown' | 'weighs' | 'weighsSilence';
  /** Depending on the kind, a place in the row of unseen cards, a `CardId` or a `CardSet`. */
  subject: number;
  least: number;
  most: number;
  likelihoodOf: CardLikelihood | null;
}

/**
 * Records what happened to another seat's cards, in order. Replaying that with a guess at the unseen cards
 * tells whether the guess is possible, how likely it is, and what the seat would hold now.
 */
export class CardTracker {
  /** The seat's cards under the guess that was last checked by `faults` or `likelihood`. */
  readonly held = emptyPile();
  /** The place of the card that the seat has laid face down in the current trick, if it has. */
  faceDownPlace: number | null = null;
  private readonly steps: Step[] = [];
  private readonly facts: Step[] = [];

  /** `unseen` holds the current guess. `idleSilence` is the probability that the seat's silence means nothing. */
  constructor(
    private readonly unseen: readonly CardId[],
    private readonly idleSilence: number,
  ) {}

  /** Records that the seat got an unseen card. */
  receives(place: number): void {
    this.add('receives', place);
  }

  /** Records that the seat got a card that everybody saw. */
  takes(card: CardId): void {
    this.add('takes', card);
  }

  gives(card: CardId): void {
    this.add('gives', card);
  }

  holds(cards: CardSet, least: number, most: number): void {
    if (cards !== NO_CARDS) this.add('holds', cards, least, most);
  }

  /** Records a face-down card. Dealt cards have no order, so it can be taken to be the first of them. */
  laysFaceDown(allowed: CardSet, likelihoodOf: CardLikelihood): void {
    this.faceDownPlace = this.steps[0]!.subject;
    this.add('laysFaceDown', allowed, 0, 0, likelihoodOf);
  }

  weighs(likelihoodOf: Likelihood): void {
    this.add('weighs', 0, 0, 0, likelihoodOf);
  }

  weighsSilence(likelihoodOf: Likelihood): void {
    this.add('weighsSilence', 0, 0, 0, likelihoodOf);
  }

  /** Returns a function that tells what the seat held at this point of the record, under any later guess. */
  cardsAsOfNow(): () => Pile {
    const moves = this.facts.filter(({ kind }) => kind !== 'holds');
    const held = emptyPile();
    return () => {
      held.once = held.twice = NO_CARDS;
      for (const step of moves) this.moveCards(step, held);
      return held;
    };
  }

  /** Counts the cards by which the guess contradicts the facts. 0 means that it is possible. */
  faults(): number {
    const { held, unseen } = this;
    held.once = held.twice = NO_CARDS;
    let faults = 0;
    for (const step of this.facts) {
      if (step.kind === 'holds') {
        const count = countIn(held, step.subject);
        faults += Math.max(0, step.least - count, count - step.most);
      } else if (step.kind === 'gives') {
        if (!has(held.once, step.subject)) faults++;
      } else if (step.kind === 'laysFaceDown') {
        const card = unseen[this.faceDownPlace!]!;
        if (!has(step.subject & held.once, card)) faults++;
      }
      this.moveCards(step, held);
    }
    return faults;
  }

  /** Returns the likelihood of the guess, which must have no faults. */
  likelihood(): number {
    const { held, unseen, idleSilence } = this;
    held.once = held.twice = NO_CARDS;
    const faceDownCard = unseen[this.faceDownPlace ?? 0]!;
    let likelihood = 1;
    let ofSilence = 1;
    for (const step of this.steps) {
      if (step.kind === 'weighsSilence') ofSilence *= step.likelihoodOf!(held, faceDownCard);
      else if (step.likelihoodOf !== null) likelihood *= step.likelihoodOf(held, faceDownCard);
      this.moveCards(step, held);
    }
    return likelihood * (idleSilence + (1 - idleSilence) * ofSilence);
  }

  private moveCards({ kind, subject }: Step, held: Pile): void {
    const { unseen } = this;
    if (kind === 'receives') addTo(held, only(unseen[subject]!));
    else if (kind === 'gives') removeFrom(held, subject);
    else if (kind === 'takes') addTo(held, only(subject));
    else if (kind === 'laysFaceDown') removeFrom(held, unseen[this.faceDownPlace!]!);
  }

  private add(
    kind: Step['kind'],
    subject: number,
    least = 0,
    most = 0,
    likelihoodOf: CardLikelihood | null = null,
  ): void {
    const step = { kind, subject, least, most, likelihoodOf };
    if (kind !== 'holds') this.steps.push(step);
    if (kind !== 'weighs' && kind !== 'weighsSilence') this.facts.push(step);
  }
}
