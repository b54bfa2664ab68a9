import type { DealProof, Witness } from '@gaigel/fair-deal';
import type { TableEvent, TableView } from '../graphql/types';
import { WatchedHand } from './watched-hand';

/** What the seat has seen of the running hand and of the next one, by hand number. */
export type Witnesses = Map<number, Witness>;

export interface EndedDeal {
  handId: string;
  handNumber: number;
  witness: Witness;
  /** The proof is null if the server went on without revealing it. */
  proof: DealProof | null;
}

/**
 * Records what one seat sees of each deal. It counts the hands itself, so that the server cannot hide a hand from
 * the check by giving it a wrong number.
 */
export class DealTracker {
  private running: WatchedHand | undefined;
  private nextNumber = 1;
  private readonly ended: EndedDeal[] = [];

  /** `before` is the last view in which the seat was not yet the viewer's, if there was one. */
  constructor(
    readonly witnesses: Witnesses,
    private before: TableView | undefined,
  ) {
    if (!before?.nextDeal) return;
    this.nextNumber = before.nextDeal.handNumber;
    this.recordCommitment(this.nextNumber, before.nextDeal.commitment);
  }

  /** Records an update, and returns the deals whose hands ended with it. */
  observe(events: TableEvent[], view: TableView): EndedDeal[] {
    // Only the first view comes without the events that led to it.
    if (!this.before) this.resume(view);
    this.before = view;
    events.forEach((event, index) => this.recordEvent(event, view, () => events.slice(index + 1)));
    this.recordView(view);
    if (events.some(({ __typename }) => __typename === 'HandEnded') && !endsWithDeal(events)) this.end(null);
    if (view.nextDeal) this.recordCommitment(view.nextDeal.handNumber, view.nextDeal.commitment);
    if (view.phase === 'ended') this.witnesses.clear();
    return this.ended.splice(0);
  }

  private resume({ hand }: TableView): void {
    if (!hand) return;
    this.nextNumber = hand.number + 1;
    if (hand.result && !this.witnesses.has(hand.number)) return;
    const witness = this.recordCommitment(hand.number, hand.commitment ?? '');
    this.running = new WatchedHand(hand.id, hand.number, witness);
    this.running.resume(hand);
  }

  private recordEvent(event: TableEvent, view: TableView, laterEvents: () => TableEvent[]): void {
    switch (event.__typename) {
      case 'SeedCommitted':
        this.recordCommitment(event.handNumber, event.commitment);
        break;
      case 'SeatsDrawn': {
        const first = this.witnesses.get(1);
        const started = laterEvents().find((later) => later.__typename === 'MatchStarted');
        const by = view.settings.seating === 'highestCard' ? 'highestCard' : 'umschlagen';
        if (first) first.umschlagen = { cards: event.cards, order: event.order, dealer: started?.dealer, by };
        break;
      }
      case 'DeckCut': {
        const watched = this.begin(event.handId);
        watched.expect(event.handNumber === watched.number);
        watched.witness.cut = { seat: event.seat, lifted: event.cut, standIn: event.standIn };
        watched.witness.houseBots = houseBotsBefore(laterEvents(), view);
        break;
      }
      case 'HandScored': {
        const watched = this.running ?? this.begin(event.handId);
        watched.expect(event.handId === watched.id && event.handNumber === watched.number);
        if (view.hand?.id === watched.id) watched.recordView(view.hand, view.mySeat!);
        this.end(event.proof);
        break;
      }
      default:
        this.running?.recordEvent(event, view);
    }
  }

  private recordView({ hand, mySeat }: TableView): void {
    if (!hand) {
      this.running?.expect(false);
      return;
    }
    const isUnannounced = hand.number >= this.nextNumber || (!this.running && !hand.result);
    const watched = isUnannounced ? this.begin(hand.id) : this.running;
    watched?.expectDeal();
    watched?.recordView(hand, mySeat!);
    if (hand.result) this.end(hand.proof);
  }

  private begin(handId: string): WatchedHand {
    this.end(null);
    const number = this.nextNumber++;
    const witness = this.witnesses.get(number) ?? { commitment: '', draws: [], withheld: true };
    this.witnesses.set(number, witness);
    return (this.running = new WatchedHand(handId, number, witness));
  }

  private end(proof: DealProof | null): void {
    if (!this.running) return;
    const { id, number, witness } = this.running;
    this.running.expectDeal();
    this.running = undefined;
    this.witnesses.delete(number);
    this.ended.push({ handId: id, handNumber: number, witness, proof });
  }

  /** The first commitment to a hand is the one that binds the server. */
  private recordCommitment(handNumber: number, commitment: string): Witness {
    const witness = this.witnesses.get(handNumber) ?? { commitment, draws: [] };
    this.witnesses.set(handNumber, witness);
    return witness;
  }
}

function endsWithDeal(events: TableEvent[]): boolean {
  const types = events.map(({ __typename }) => __typename);
  return types.lastIndexOf('DeckCut') > types.lastIndexOf('HandEnded');
}

/**
 * Returns the seats that house bots had before the later events. The view shows the table after those, when a bot
 * may have replaced a player who left.
 */
function houseBotsBefore(laterEvents: TableEvent[], view: TableView): number[] {
  const takenLater = laterEvents.flatMap((event) => (event.__typename === 'SeatTaken' ? [event.seat] : []));
  return view.seats
    .filter(({ number, occupant }) => occupant?.botLevel && !takenLater.includes(number))
    .map(({ number }) => number);
}
