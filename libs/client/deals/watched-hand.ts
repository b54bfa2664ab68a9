import type { Sighting, Witness } from '@gaigel/fair-deal';
import type { Card, HandView, TableEvent, TableView } from '../graphql/types';

type Plays = { seat: number; card: Card | null }[];

/** Records in the hand's witness which cards one seat sees while the hand runs. */
export class WatchedHand {
  private tricks = 0;
  private isResumed = false;
  /** Every view repeats the past tricks, so this set keeps a sighting from being recorded twice. */
  private readonly recorded = new Set<string>();

  constructor(
    readonly id: string,
    readonly number: number,
    readonly witness: Witness,
  ) {}

  /** Starts to watch a hand that was dealt before the client's first view. */
  resume(hand: HandView): void {
    this.isResumed = true;
    this.tricks = tricksIn(hand);
    this.witness.dealer ??= hand.dealer;
    this.record({ kind: 'resumed', trick: this.tricks, faceUpCard: hand.faceUpCard });
    if (hand.claimant !== null) this.record({ kind: 'claimed', trick: this.tricks, seat: hand.claimant });
  }

  /** Marks the deal as withheld unless the server showed something that an honest server always shows. */
  expect(isShown: boolean): void {
    if (!isShown) this.witness.withheld = true;
  }

  expectDeal(): void {
    this.expect(this.isResumed || (this.witness.cut !== undefined && this.witness.dealt !== undefined));
  }

  recordEvent(event: TableEvent, view: TableView): void {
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
        this.recordPlays(trick, [event]);
        break;
      case 'TrickTaken': {
        const seatsShown = new Set(event.plays.filter(({ card }) => card !== null).map(({ seat }) => seat));
        this.expect(view.seats.every(({ number }) => seatsShown.has(number)));
        this.recordTrick(this.tricks++, { winner: event.seat, plays: event.plays });
        break;
      }
      case 'CardsDrawn':
        event.draws.forEach(({ seat, card }, place) => {
          if (card === null) this.expect(seat !== view.mySeat);
          else witness.draws.push({ position: (trick - 1) * view.seats.length + place, card });
        });
        break;
      case 'TrumpClaimed':
        this.record({ kind: 'claimed', trick, seat: event.seat });
        break;
      case 'TrumpRobbed':
        // An automatic rob follows a trick, but comes before that trick's draw.
        this.record({
          kind: 'robbed',
          trick: event.automatic ? trick - 1 : trick,
          seat: event.seat,
          card: event.robbedCard,
        });
        break;
      default:
    }
  }

  recordView(hand: HandView, seat: number): void {
    const { tricks: trick } = this;
    this.expect(hand.id === this.id && hand.number === this.number && tricksIn(hand) === trick);
    hand.pastTricks?.forEach((past, index) => this.recordTrick(index, past));
    if (hand.lastTrick) this.recordTrick(trick - 1, hand.lastTrick);
    this.recordPlays(trick, hand.trick);
    // The trick that ends a hand is followed by no draw.
    if (!hand.result) this.record({ kind: 'held', trick, seat, cards: hand.cards });
  }

  private recordTrick(trick: number, { winner, plays }: { winner: number; plays: Plays }): void {
    this.recordPlays(trick, plays);
    this.record({ kind: 'taken', trick, seat: winner });
  }

  private recordPlays(trick: number, plays: Plays): void {
    for (const { seat, card } of plays) this.record({ kind: 'played', trick, seat, card });
  }

  private record(sighting: Sighting): void {
    const sightings = (this.witness.sightings ??= []);
    const key = JSON.stringify(sighting);
    // Held cards can be right before a play and wrong after it, so only an immediate repeat is dropped.
    const isKnown =
      sighting.kind === 'held' ? key === JSON.stringify(sightings.at(-1)) : this.recorded.has(key);
    this.recorded.add(key);
    if (!isKnown) sightings.push(sighting);
  }
}

function tricksIn({ tricks }: HandView): number {
  return tricks.reduce((sum, count) => sum + count, 0);
}
