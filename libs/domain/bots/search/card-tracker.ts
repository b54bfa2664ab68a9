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
  UNSEEN,
} from '@gaigel/rules';

/** How likely a seat was to behave as it did if it held these cards. It is never 0, because people do odd things. */
export type Likelihood = (held: Pile) => number;
export type CardLikelihood = (held: Pile, played: CardId) => number;

/** A card is weighed in two ways, since its player may be careful or careless. */
export interface CardReading {
  careful: CardLikelihood;
  /** This is null for a seat that is taken to be careful. */
  careless: CardLikelihood | null;
}

/** These probabilities say what kind of player a seat may be, before its cards are looked at. */
export interface Habits {
  /** Its silence means nothing. */
  idleSilence: number;
  /** It plays loosely, and its silence means nothing either. */
  careless: number;
}

interface Step {
  kind: 'receives' | 'takes' | 'gives' | 'holds' | 'laysFaceDown' | 'weighs' | 'weighsSilence' | 'weighsCard';
  /** Depending on the kind, a place in the row of unseen cards, a `CardId` or a `CardSet`. */
  subject: number;
  least: number;
  most: number;
  likelihoodOf: CardLikelihood | null;
  ifCareless: CardLikelihood | null;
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

  /** `unseen` holds the current guess. */
  constructor(
    private readonly unseen: readonly CardId[],
    private readonly habits: Habits,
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
  laysFaceDown(allowed: CardSet): void {
    this.faceDownPlace = this.steps[0]!.subject;
    this.add('laysFaceDown', allowed);
  }

  /** Call this before the card is given or laid. `card` is `UNSEEN` if it lies face down. */
  weighsCard(card: CardId, { careful, careless }: CardReading): void {
    this.add('weighsCard', card, 0, 0, careful, careless);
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
    const { held, unseen } = this;
    const { idleSilence, careless } = this.habits;
    held.once = held.twice = NO_CARDS;
    const faceDownCard = unseen[this.faceDownPlace ?? 0]!;
    let likelihood = 1;
    let ofSilence = 1;
    let ifCareful = 1 - careless;
    let ifCareless = careless;
    for (const step of this.steps) {
      if (step.kind === 'weighsCard') {
        const card = step.subject === UNSEEN ? faceDownCard : step.subject;
        ifCareful *= step.likelihoodOf!(held, card);
        if (step.ifCareless !== null) ifCareless *= step.ifCareless(held, card);
      } else if (step.kind === 'weighsSilence') ofSilence *= step.likelihoodOf!(held, faceDownCard);
      else if (step.likelihoodOf !== null) likelihood *= step.likelihoodOf(held, faceDownCard);
      this.moveCards(step, held);
    }
    return likelihood * (ifCareful * (idleSilence + (1 - idleSilence) * ofSilence) + ifCareless);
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
    ifCareless: CardLikelihood | null = null,
  ): void {
    const step = { kind, subject, least, most, likelihoodOf, ifCareless };
    if (kind !== 'holds') this.steps.push(step);
    if (likelihoodOf === null) this.facts.push(step);
  }
}
