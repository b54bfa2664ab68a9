import type { Sighting, Witness } from '@gaigel/fair-deal';
import type { Card, HandView, TableEvent, TableView } from '../graphql/types';

type Plays = { seat: number; card: Card | null }[];

/** Writes into its witness what one seat sees of the cards while a hand runs. */
export class WatchedHand {
  private tricks = 0;
  private isResumed = false;
  /** Every view shows the tricks again, and the notes must not grow with each. */
  private readonly noted = new Set<string>();

  constructor(
    readonly id: string,
    readonly number: number,
    readonly witness: Witness,
  ) {}

  /** For a hand that was dealt before the first view. */
  resume(hand: HandView): void {
    this.isResumed = true;
    this.tricks = tricksIn(hand);
    this.witness.dealer ??= hand.dealer;
    this.note({ kind: 'resumed', trick: this.tricks, faceUpCard: hand.faceUpCard });
    if (hand.claimant !== null) this.note({ kind: 'claimed', trick: this.tricks, seat: hand.claimant });
  }

  /** For what an honest server always shows. */
  expect(isShown: boolean): void {
    if (!isShown) this.witness.withheld = true;
  }

  expectDeal(): void {
    this.expect(this.isResumed || (this.witness.cut !== undefined && this.witness.dealt !== undefined));
  }

  noteEvent(event: TableEvent, view: TableView): void {
    const { witness, tricks: trick } = this;
    switch (event.__typename) {
      case 'CardsDealt': {
        const { dealer, knock, trumpCard, hands } = event;
        this.expect(witness.dealt === undefined);
        witness.dealer ??= dealer;
        witness.dealt ??= { knock, trumpCard, cards: hands[view.mySeat!] ?? [] };
        break;
      }
      case 'CardPlayed':
        this.notePlays(trick, [event]);
        break;
      case 'TrickTaken': {
        const seatsShown = new Set(event.plays.filter(({ card }) => card !== null).map(({ seat }) => seat));
        this.expect(view.seats.every(({ number }) => seatsShown.has(number)));
        this.noteTrick(this.tricks++, { winner: event.seat, plays: event.plays });
        break;
      }
      case 'CardsDrawn':
        event.draws.forEach(({ seat, card }, place) => {
          if (card === null) this.expect(seat !== view.mySeat);
          else witness.draws.push({ position: (trick - 1) * view.seats.length + place, card });
        });
        break;
      case 'TrumpClaimed':
        this.note({ kind: 'claimed', trick, seat: event.seat });
        break;
      case 'TrumpRobbed':
        // An automatic rob follows a trick, but comes before that trick's draw.
        this.note({
          kind: 'robbed',
          trick: event.automatic ? trick - 1 : trick,
          seat: event.seat,
          card: event.robbedCard,
        });
        break;
      default:
    }
  }

  noteView(hand: HandView, seat: number): void {
    const { tricks: trick } = this;
    this.expect(hand.id === this.id && hand.number === this.number && tricksIn(hand) === trick);
    hand.pastTricks?.forEach((past, index) => this.noteTrick(index, past));
    if (hand.lastTrick) this.noteTrick(trick - 1, hand.lastTrick);
    this.notePlays(trick, hand.trick);
    // The trick that ends a hand is followed by no draw.
    if (!hand.result) this.note({ kind: 'held', trick, seat, cards: hand.cards });
  }

  private noteTrick(trick: number, { winner, plays }: { winner: number; plays: Plays }): void {
    this.notePlays(trick, plays);
    this.note({ kind: 'taken', trick, seat: winner });
  }

  private notePlays(trick: number, plays: Plays): void {
    for (const { seat, card } of plays) this.note({ kind: 'played', trick, seat, card });
  }

  private note(sighting: Sighting): void {
    const sightings = (this.witness.sightings ??= []);
    const key = JSON.stringify(sighting);
    // The same cards can be right before a play and wrong after it.
    const isKnown = sighting.kind === 'held' ? key === JSON.stringify(sightings.at(-1)) : this.noted.has(key);
    this.noted.add(key);
    if (!isKnown) sightings.push(sighting);
  }
}

function tricksIn({ tricks }: HandView): number {
  return tricks.reduce((sum, count) => sum + count, 0);
}
